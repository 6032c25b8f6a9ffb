import fc from 'fast-check';
import { expect, it } from 'vitest';
import { component, defined, normalised } from './tables.ts';

const child = (parent, field, more = {}) => ({ allOf: [component(parent), { required: [field] }], ...more });
const numbered = (size, entry) => Object.fromEntries(Array.from({ length: size }, (_, at) => [`S${at}`, entry(at)]));

it('has children extend a parent without the union that lists them', async () => {
  const oneOf = [component('Cat'), component('Dog')];
  const schemas = { Pet: { required: ['name'], oneOf }, Cat: child('Pet', 'lives'), Dog: child('Pet', 'tricks') };
  const { definitions, notes } = await normalised(component('Cat'), { schemas });
  expect(definitions).toEqual({
    Pet: { required: ['name'], oneOf: [defined('Cat'), defined('Dog')] },
    PetBase: { required: ['name'] },
    Cat: { allOf: [defined('PetBase'), { required: ['lives'] }] },
    Dog: { allOf: [defined('PetBase'), { required: ['tricks'] }] },
  });
  expect(notes).toEqual(['repaired /components/schemas/Pet']);
});

it('loses no constraint over several generations', async () => {
  const schemas = {
    Pet: { required: ['name'], anyOf: [component('Cat')] },
    Cat: child('Pet', 'lives', { anyOf: [component('Lion')] }),
    Lion: child('Cat', 'mane'),
  };
  const lion = { name: 1, lives: 1, mane: 1 };
  for (const name of Object.keys(schemas)) {
    const { accepts } = await normalised(component(name), { schemas });
    expect(accepts(lion)).toBe(true);
    for (const field of Object.keys(lion)) expect(accepts({ ...lion, [field]: undefined })).toBe(false);
  }
});

it('cuts a loop of allOf, and keeps the rest', async () => {
  const { accepts, notes } = await normalised(component('A'), { schemas: { A: child('B', 'a'), B: child('A', 'b') } });
  expect([accepts({ a: 1, b: 1 }), accepts({ a: 1 }), accepts({ b: 1 })]).toEqual([true, false, false]);
  expect(notes).toEqual([expect.stringMatching(/^loosened \/components\/schemas\/[AB]$/)]);
});

it('lets a reference to itself accept anything', async () => {
  const { definitions, notes } = await normalised(component('A'), { schemas: { A: component('A') } });
  expect([definitions, notes]).toEqual([{ A: {} }, ['loosened /components/schemas/A']]);
});

it('leaves no loop in any graph, so that plain ajv ends', async () => {
  const link = fc.nat(3).map((at) => component(`S${at}`));
  const part = fc.oneof(link, fc.record({ allOf: fc.tuple(link) }), fc.record({ anyOf: fc.tuple(link) }));
  const list = fc.array(part, { minLength: 1, maxLength: 2 });
  const keywords = { $ref: link.map(({ $ref }) => $ref), allOf: list, oneOf: list, not: part };
  const graph = fc.array(fc.record(keywords, { requiredKeys: [] }), { minLength: 4, maxLength: 4 });
  const ends = fc.asyncProperty(graph, async (nodes) => {
    const { accepts } = await normalised(component('S0'), {
      version: '3.1.2',
      schemas: numbered(4, (at) => nodes[at]),
    });
    expect(() => accepts({})).not.toThrow();
  });
  await fc.assert(ends, { seed: 3, numRuns: 100 });
});

it('takes a ring longer than the stack', async () => {
  const schemas = numbered(12_000, (at) => ({ allOf: [component(`S${(at + 1) % 12_000}`)] }));
  const { definitions, notes } = await normalised(component('S0'), { schemas });
  expect([Object.keys(definitions).length, notes.length]).toEqual([12_000, 1]);
});
