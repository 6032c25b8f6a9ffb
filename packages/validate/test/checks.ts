import { expect } from 'vitest';
import { createValidator } from '../src/index.ts';

/** More uses than it takes for a schema to be fused into one function. */
const HOT = 60;

/** The violations as `path message` lines. The answer must be the same on first use and once the schema is hot. */
export function check(schema, value, { definitions = {}, strict = false, direction = 'request', text = false } = {}) {
  const validator = createValidator(definitions, { strict });
  const first = validator.check(schema, value, { direction, text });
  for (let use = 0; use < HOT; use++) validator.check(schema, value, { direction, text });
  expect(validator.check(schema, value, { direction, text })).toEqual(first);
  return first.map(({ path, message }) => `${path} ${message}`.trim());
}

/** A validator that has fused this schema. */
export function hotValidator(schema, value) {
  const validator = createValidator({});
  for (let use = 0; use < HOT; use++) validator.check(schema, value, { direction: 'response' });
  return validator;
}

/** The violations of a single use, for values that are costly to check. */
export function checkOnce(schema, value, definitions = {}, direction = 'request') {
  return createValidator(definitions).check(schema, value, { direction });
}

export const fits = (schema, value, options?) => check(schema, value, options).length === 0;

export const ref = (name) => ({ $ref: `#/$defs/${name}` });
