import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fits } from './checks.ts';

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
