import { dataOf, isSelfContained, scenariosOf } from '@oas/fixtures';
import schema from '@oas/model/schemas/manifest.schema.json' with { type: 'json' };
import { bundle } from '@oas/resolve';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { derive } from '../src/index.ts';

const isManifest = new Ajv2020({ strict: false }).compile(schema);

test('every OpenAPI 3 fixture gives a valid manifest, with the action and examples that it names', async () => {
  for (const scenario of scenariosOf().filter((each) => each.version !== '2.0' && isSelfContained(each))) {
    const { title, given } = scenario;
    const { manifest, examples } = await derive(await bundle({ url: 'file:///openapi.yaml', data: dataOf(scenario) }), {
      id: 'demo',
    });
    expect(isManifest(manifest) ? [] : isManifest.errors, title).toEqual([]);
    expect(manifest, title).toMatchObject(given.built?.manifest ?? {});
    if (given.built?.action) expect(manifest.actions[0], title).toMatchObject(given.built.action);
    if (given.built?.examples)
      expect(
        examples.map(({ input }) => input),
        title,
      ).toEqual(given.built.examples);
  }
});
