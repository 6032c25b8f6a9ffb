import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fits, hotValidator } from './checks.ts';

const name = fc.constantFrom('a', 'b', 'c');
const scalar = fc.constantFrom(null, true, 0, 1, 2.5, '', 'a', 'ab');

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(name, tie('value'), { noNullPrototype: true }),
  ),
}));

const { schema } = fc.letrec((tie) => {
  const list = fc.array(tie('schema'), { minLength: 1, maxLength: 3 });
  const keywords = {
    type: fc.constantFrom('object', 'array', 'string', 'integer', ['number', 'null']),
    enum: fc.uniqueArray(scalar, { minLength: 1 }),
    minimum: fc.nat(2),
    maxLength: fc.nat(2),
    uniqueItems: fc.boolean(),
    required: fc.uniqueArray(name),
    properties: fc.dictionary(name, tie('schema'), { noNullPrototype: true }),
    additionalProperties: tie('schema'),
    items: tie('schema'),
    not: tie('schema'),
    allOf: list,
    anyOf: list,
    oneOf: list,
  };
  const entry = fc.oneof(...Object.entries(keywords).map(([keyword, each]) => fc.tuple(fc.constant(keyword), each)));
  const object = fc.array(entry, { minLength: 1, maxLength: 3 }).map(Object.fromEntries);
  return { schema: fc.oneof({ maxDepth: 3 }, fc.boolean(), { arbitrary: object, weight: 6 }) };
});

it('agrees with plain ajv on plain JSON', () => {
  const ajv = new Ajv2020({ strict: false });
  const agrees = fc.property(schema, fc.array(value, { minLength: 3, maxLength: 3 }), (each, values) => {
    for (const data of values) expect(fits(each, data, { strict: true })).toBe(ajv.validate(each, data));
  });
  fc.assert(agrees, { seed: 7, numRuns: 120 });
});

it('agrees with it on the strings and numbers of a fused object, at the edges of their bounds', () => {
  const ajv = new Ajv2020({ strict: false });
  const edges = [
    null,
    -1,
    0,
    0.5,
    1,
    2,
    3,
    2 ** 53,
    -(2 ** 53),
    '',
    'a',
    'ab',
    'abc',
    '😀',
    '😀😀',
    'a😀',
    '"\\\u2028',
  ];
  const keywords = {
    type: fc.constantFrom('string', 'integer', 'number', ['string', 'null'], ['integer', 'string']),
    enum: fc.uniqueArray(fc.constantFrom(...edges), { minLength: 1, maxLength: 4 }),
    minimum: fc.constantFrom(-1, 0.5, 2),
    maximum: fc.constantFrom(0, 0.5, 2),
    minLength: fc.nat(3),
    maxLength: fc.nat(3),
  };
  const some = fc.tuple(fc.record(keywords), fc.subarray(Object.keys(keywords).slice(1), { maxLength: 3 }));
  const agrees = fc.property(some, ([all, chosen]) => {
    const leaf = Object.fromEntries(['type', ...chosen].map((keyword) => [keyword, all[keyword]]));
    const each = { properties: { a: { items: leaf } } };
    const validator = hotValidator(each, { a: [] });
    for (const edge of edges) {
      const violations = validator.check(each, { a: [edge] }, { direction: 'response' });
      expect(violations.length === 0, JSON.stringify([leaf, edge])).toBe(ajv.validate(leaf, edge));
    }
  });
  fc.assert(agrees, { seed: 7, numRuns: 150 });
});
