import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isSelfContained, readYaml, scenariosOf } from '@oas/fixtures';
import { expect, test } from 'vitest';
import { bundle } from '../src/index.ts';

const reader = { data: async (url) => ({ url, data: readYaml(fileURLToPath(url)) }) };

test('every fixture bundles into one document, and is left as it was', async () => {
  for (const scenario of scenariosOf()) {
    const { title, folder, document, given, construct } = scenario;
    const before = structuredClone(document);
    const bundled = await bundle({ url: pathToFileURL(join(folder, 'openapi.yaml')).href, data: document }, reader);
    expect(document, title).toEqual(before);
    const dangles = given.built?.issues?.includes('unsupported reference.ref') ?? false;
    expect(bundled.dangling.length > 0, title).toBe(dangles);
    // What an extension or an `externalValue` names is not a part of the document.
    if (dangles || /extensions$|external-value$/.test(construct)) continue;
    expect(isSelfContained({ ...scenario, document: bundled.document }), title).toBe(true);
  }
});
