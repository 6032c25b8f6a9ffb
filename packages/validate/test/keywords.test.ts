import { describe, expect, it } from 'vitest';
import { check, fits, ref } from './checks.ts';

const conditional = JSON.parse('{"if":{"required":["a"]},"then":{"required":["b"]},"else":{"required":["c"]}}');

describe('each keyword, alone and as a property', () => {
  it.each([
    ['type', { type: ['string', 'null'] }, [null, ''], [0, {}]],
    ['integer', { type: 'integer' }, [1, -0, 1e21, 2n ** 64n], [1.5, '1', null]],
    ['number', { type: ['number', 'boolean'] }, [1.5, 2n ** 64n, false], ['1.5', []]],
    ['bounds', { minimum: 1, exclusiveMaximum: 3 }, [1, 2.99, 2n, 'x'], [0.99, 3, 3n, 2n ** 64n]],
    ['a large bound', { maximum: 1e23 }, [10n ** 23n, 1e23], [10n ** 23n + 1n]],
    [
      'a bound with its digits',
      { maximum: 2 ** 63, exactIntegers: { '/maximum': `${2n ** 63n - 1n}` } },
      [2n ** 63n - 1n],
      [2n ** 63n, 2 ** 63],
    ],
    ['a decimal multiple', { multipleOf: 0.01 }, [19.99, 0.07, 1e21, 2n ** 64n], [19.999, 1e-7]],
    ['a whole multiple', { multipleOf: 2 }, [4, 2n ** 64n], [3, 2.5, 2n ** 64n + 1n]],
    ['enum', { enum: [1, 'a', null, { a: [1], b: 2 }] }, [1, 1n, null, { b: 2, a: [1n] }], [true, '1', { a: [1] }]],
    [
      'a constant with its digits',
      { const: 2 ** 63, exactIntegers: { '/const': `${2n ** 63n - 1n}` } },
      [2n ** 63n - 1n],
      [2n ** 63n],
    ],
    ['const null', { const: null }, [null], [0, false]],
    ['length in code points', { minLength: 2, maxLength: 2 }, ['😀😀', 5], ['😀', 'abc']],
    ['pattern', { pattern: '^\\p{Lu}.$' }, ['É😀', 5], ['éa']],
    ['a tuple', { prefixItems: [{ type: 'string' }], items: false }, [[], ['a']], [[1], ['a', 'b']]],
    [
      'items',
      { items: { type: 'integer' }, maxItems: 2 },
      [[1, 2]],
      [
        [1, 'a'],
        [1, 2, 3],
      ],
    ],
    ['contains', { contains: { const: 1 }, minContains: 2, maxContains: 2 }, [[1, 0, 1]], [[1], [1, 1, 1]]],
    [
      'uniqueItems',
      { uniqueItems: true },
      [
        [1, '1', true],
        [2n ** 64n, 2n ** 64n + 1n],
      ],
      [
        [1, 1n],
        [
          { a: 1, b: 2 },
          { b: 2, a: 1 },
        ],
      ],
    ],
    [
      'patternProperties',
      {
        properties: { xa: { minimum: 1 } },
        patternProperties: { '^x': { type: 'integer' } },
        additionalProperties: false,
      },
      [{ xa: 1, xb: 0 }],
      [{ xa: 0 }, { xa: 1.5 }, { y: 1 }],
    ],
    ['a map', { additionalProperties: { type: 'string' } }, [{ a: 'b' }], [{ a: 1 }]],
    ['propertyNames', { propertyNames: { maxLength: 1 } }, [{ a: 1 }], [{ ab: 1 }]],
    ['dependentRequired', { dependentRequired: { a: ['b'] } }, [{ b: 1 }, { a: 1, b: 1 }], [{ a: 1 }]],
    ['dependentSchemas', { dependentSchemas: { a: { maxProperties: 1 } } }, [{ b: 1, c: 1 }], [{ a: 1, b: 1 }]],
    ['allOf with false', { allOf: [true, false] }, [], [1]],
    ['not', { not: { type: 'string' } }, [1], ['a']],
    ['if', conditional, [{ a: 1, b: 1 }, { c: 1 }], [{ a: 1, c: 1 }, {}]],
    [
      'unevaluatedProperties',
      { anyOf: [{ properties: { a: { const: 1 } } }, { properties: { b: true } }], unevaluatedProperties: false },
      [{ a: 1, b: 1 }],
      [{ a: 2, b: 1 }, { c: 1 }],
    ],
    [
      'unevaluatedItems',
      { allOf: [{ prefixItems: [true] }], contains: { const: 'x' }, unevaluatedItems: { type: 'integer' } },
      [[null, 'x', 1]],
      [[null, 'x', 'y']],
    ],
  ])('%s', (_, schema, valid, invalid) => {
    for (const value of [...valid, ...invalid]) {
      expect(fits(schema, value)).toBe(valid.includes(value));
      expect(fits({ properties: { p: schema } }, { p: value })).toBe(valid.includes(value));
    }
  });

  it('applies the keywords beside a reference, and sees what the target evaluated', () => {
    const definitions = { Base: { properties: { a: true }, required: ['a'] } };
    const schema = { ...ref('Base'), unevaluatedProperties: false };
    expect(check(schema, { a: 1 }, { definitions })).toEqual([]);
    expect(check(schema, { a: 1, b: 1 }, { definitions })).toEqual(['/b is not a known property']);
  });
});

describe('strict', () => {
  it.each([
    [{ format: 'int32' }, 2 ** 31 - 1, 2 ** 31],
    [{ format: 'int64' }, 2n ** 63n - 1n, 2n ** 63n],
    [{ format: 'float' }, 1e38, 1e39],
    [{ format: 'byte' }, 'aGk=', 'aGk'],
    [{ format: 'date' }, '2024-02-29', '2023-02-29'],
    [{ format: 'date-time' }, '2024-01-01T00:00:00Z', '2024-01-01T00:00:00'],
    [{ format: 'email' }, 'a@example.com', 'a'],
    [{ format: 'url' }, 'http://127.0.0.1/a', 'no url'],
    [{ oneOf: [{ type: 'integer' }, { minimum: 0 }] }, -1, 1],
    [{ contentMediaType: 'application/json', contentSchema: { required: ['a'] } }, '{"a":1}', '{}'],
    [{ contentMediaType: 'application/json', contentSchema: true }, '1', '{'],
  ])('alone enforces %j', (schema, valid, invalid) => {
    expect(fits(schema, valid, { strict: true })).toBe(true);
    expect(fits(schema, invalid, { strict: true })).toBe(false);
    expect(fits(schema, invalid)).toBe(true);
  });

  it.each(['vendor-id', 'constructor'])('takes the unknown format %s as a hint', (format) => {
    expect(fits({ format }, 'x', { strict: true })).toBe(true);
  });
});

describe('outside JSON', () => {
  it.each([
    [{ type: 'number' }, '1700000000.000100', true],
    [{ type: 'integer' }, '9223372036854775807', true],
    [{ type: 'integer' }, '1.5', false],
    [{ type: 'integer' }, '', false],
    [{ type: 'integer' }, '0x10', false],
    [{ allOf: [{ type: 'integer' }, { maximum: 5 }] }, '6', false],
    [{ enum: [1, 2] }, '2', true],
    [{ items: { type: 'integer' } }, ['1', 2], true],
    [{ type: ['integer', 'string'], maximum: 5 }, '6', true],
    [{ oneOf: [{ type: 'integer' }, { type: 'string' }] }, '6', true],
    [{ not: { type: 'integer' } }, '6', true],
  ])('%j with %j: %s', (schema, value, expected) => {
    expect(fits(schema, value, { text: true, strict: true })).toBe(expected);
  });

  it('is the only place where a string passes for a number', () => {
    expect(check({ type: 'integer' }, '1')).toEqual(['must be an integer']);
  });
});
