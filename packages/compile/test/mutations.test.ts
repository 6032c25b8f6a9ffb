import { childPointer, OasError, pointerKeys, setOwn, valueAt } from '@oas/model';
import { scratchFolder } from '@oas/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convertDocument } from '../src/convert.ts';
import { compile } from '../src/index.ts';
import { DOCUMENTS, PARTS } from './documents.ts';

const SETTINGS = { seed: 1, numRuns: 150 };

function pointersOf(value, pointer = '') {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return entries.flatMap(([key, child]) => [
    childPointer(pointer, key),
    ...pointersOf(child, childPointer(pointer, key)),
  ]);
}

/** The document with a few of its values removed, renamed, or replaced by junk, by references or by one another. */
function mutants(document) {
  const pointer = fc.constantFrom(...pointersOf(document));
  const value = fc.oneof(
    fc.constantFrom(undefined, null, true, -1, '', '%', '\ud800', 'constructor', [], [null], {}),
    fc.jsonValue({ maxDepth: 2 }),
    pointer.map((target) => ({ $ref: `#${target}` })),
    fc.constantFrom('', '#', '#/%', 'parts.json', 'document', 'http://[', 'file://a/%00').map(($ref) => ({ $ref })),
    pointer.map((source) => valueAt(document, pointerKeys(source))),
  );
  const name = fc.option(fc.constantFrom('__proto__', 'constructor', '$ref', '$id', 'x-a', '', '~/%', 'items'), {
    freq: 2,
  });
  return fc.array(fc.tuple(pointer, value, name), { minLength: 1, maxLength: 4 }).map((changes) => {
    const mutant = JSON.parse(JSON.stringify(document));
    for (const [target, replacement, newKey] of changes) {
      const keys = pointerKeys(target);
      const holder = valueAt(mutant, keys.slice(0, -1));
      if (typeof holder === 'object' && holder) setOwn(holder, newKey ?? keys.at(-1), structuredClone(replacement));
    }
    return JSON.stringify(mutant);
  });
}

async function endsWell(text, refRoot) {
  try {
    const compiled = await compile({ text }, { refRoot });
    expect(compiled.manifest.actions.length + compiled.skipped.length).toBe(compiled.totalOperations);
    for (const { line } of compiled.compatibility().issues) expect(line).toBeGreaterThan(0);
    expect(JSON.stringify(compiled)).not.toContain(refRoot);
    expect(JSON.stringify((await convertDocument({ text }, { refRoot })).document)).toContain('"openapi"');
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
