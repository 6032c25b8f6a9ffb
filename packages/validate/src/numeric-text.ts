import { type Assertion, type SchemaObject, statedTypes } from '@oas/model';

/** Longer text is left a string: making a bigint of it takes more than linear time. */
const MAX_DIGITS = 1000;

/** Whether a number may fit this schema where a string cannot. */
export function wantsNumber(schema: SchemaObject): boolean {
  const types = statedTypes(schema);
  return (types.includes('integer') || types.includes('number')) && !types.includes('string');
}

/** Judges a numeric string as the number that it spells. */
export function readingNumbers(assertion: Assertion): Assertion {
  return { holds: (value) => assertion.holds(toNumber(value)), explain: (value) => assertion.explain(toNumber(value)) };
}

function toNumber(value: unknown): unknown {
  if (typeof value !== 'string' || value.length > MAX_DIGITS || !/^-?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(value))
    return value;
  const number = Number(value);
  return Number.isSafeInteger(number) || /[.e]/i.test(value) ? number : BigInt(value);
}
