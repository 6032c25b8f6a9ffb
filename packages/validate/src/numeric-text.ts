import { type Assertion, listedTypes, type SchemaObject } from '@oas/model';

/** Longer text is left a string: making a bigint of it takes more than linear time. */
const MAX_DIGITS = 1000;

/** Whether a number may fit this schema where a string cannot. */
export function wantsNumber(schema: SchemaObject): boolean {
  const types = listedTypes(schema);
  if (types.length > 0) return (types.includes('integer') || types.includes('number')) && !types.includes('string');
  const members = schema.enum ?? [schema.const];
  return members.some((member) => typeof member === 'number') && !members.some((member) => typeof member === 'string');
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
