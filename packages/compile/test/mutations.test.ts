import { OasError } from '@oas/core';
import { scratchFolder } from '@oas/testkit';
import { mutants } from '@oas/testkit/mutants';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convertDocument } from '../src/convert.ts';
import { compile } from '../src/index.ts';
import { DOCUMENTS, PARTS } from './documents.ts';

const SETTINGS = { seed: 1, numRuns: 150 };

const asText = (data) => JSON.stringify(data, (_, value) => (typeof value === 'bigint' ? `${value}` : value));

async function endsWell(text, refRoot) {
  try {
    const compiled = await compile({ text }, { refRoot });
    expect(compiled.manifest.actions.length + compiled.skipped.length).toBe(compiled.totalOperations);
    for (const { line } of compiled.compatibility().issues) expect(line).toBeGreaterThan(0);
    expect(asText(compiled)).not.toContain(refRoot);
    expect(asText((await convertDocument({ text }, { refRoot })).document)).toContain('"openapi"');
  } catch (error) {
    if (!(error instanceof OasError)) throw error;
  }
}

test.each(DOCUMENTS)('mutants of document %# give a result or an OasError', async (document) => {
  const refRoot = scratchFolder({ 'parts.json': PARTS });
  expect((await compile({ text: JSON.stringify(document) }, { refRoot })).skipped).toEqual([]);
  await fc.assert(
    fc.asyncProperty(mutants(document), (text) => endsWell(text, refRoot)),
    SETTINGS,
  );
});

const YAML = `openapi: 3.1.0
info: &info {title: "De
mo", version: 1.0}
paths:
  /p:
    get:
      <<: *info
      description: |
        text
      parameters:
        - {name: 'a', in: query, schema: {type: string, enum: [1, 2]}}
`;

test.each([YAML, JSON.stringify(DOCUMENTS[0], null, 1)])(
  'damaged text %# gives a result or an OasError',
  async (text) => {
    const refRoot = scratchFolder({ 'parts.json': PARTS });
    const insert = fc.constantFrom('', ...'\n\t\0 "\'\\[]{}:,-?#&*!|>%', '*info', '---\n', '<<: ');
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(4), insert), { minLength: 1, maxLength: 3 });
    const damage = (current, [at, cut, added]) => current.slice(0, at) + added + current.slice(at + cut);
    await fc.assert(
      fc.asyncProperty(edits, (list) => endsWell(list.reduce(damage, text), refRoot)),
      SETTINGS,
    );
  },
);
