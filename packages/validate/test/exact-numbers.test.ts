import { expect, test } from 'vitest';
import { createValidator } from '../src/index.ts';

/** As the `ExactNumber` of `@oas/serialize`. */
const exact = (text) => Object.assign(new Number(text), { toString: () => text });

test.each([
  [{ type: 'number' }, '1e400', true],
  [{ type: 'integer' }, '1e400', true],
  [{ type: 'integer' }, '120.0e-1', true],
  [{ type: 'integer' }, '1.00000000000000000001', false],
  [{ type: 'integer' }, '1e-400', false],
  [{ type: 'string' }, '1.10', false],
  [{ type: 'object' }, '1.10', false],
  [{ required: ['a'], unevaluatedProperties: false }, '1.10', true],
  [{ maximum: 1 }, '1.00000000000000000001', false],
  [{ maximum: 1.1 }, '1.10', true],
  [{ maximum: 1e308 }, '1e999999999', false],
  [{ exclusiveMinimum: 0 }, '1e-999999999', true],
  [{ minimum: 0 }, '-1e-400', false],
  [{ minimum: 0 }, '-0.0', true],
  [{ multipleOf: 0.01 }, '12345678901234567.89', true],
  [{ multipleOf: 0.01 }, '12345678901234567.891', false],
  [{ multipleOf: 8 }, '1e999999999', true],
  [{ multipleOf: 3 }, '1e999999999', false],
  [{ enum: [1.1] }, '1.10', true],
  [{ const: 1.1 }, '1.10000000000000000001', false],
  [{ const: 1e23 }, '100000000000000000000000.0', true],
  [{ format: 'int32' }, '7.0', true],
  [{ format: 'double' }, '1e400', false],
])('%j and %s', (schema, text, fits) => {
  const validator = createValidator({}, { strict: true });
  const list = { type: 'array', items: schema };
  // Often enough for the schema to be compiled.
  for (let round = 0; round < 60; round++) {
    for (const direction of ['request', 'response']) {
      expect(validator.check(list, [exact(text)], { direction }).length === 0).toBe(fits);
    }
  }
});

test('uniqueItems compares all digits', () => {
  const check = (...items) => createValidator({}).check({ uniqueItems: true }, items, { direction: 'request' });
  expect(check(exact('1.10'), 1.1)).toHaveLength(1);
  expect(check(exact('1.10000000000000000001'), 1.1)).toEqual([]);
});
