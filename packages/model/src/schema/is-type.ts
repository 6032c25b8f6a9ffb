import { isObject } from '@oas/core';
import type { SchemaType } from './types.ts';

/** Whether a value has each type. A `bigint` is an integer, and an `ExactNumber` is what its text says. */
export const IS_TYPE: Record<SchemaType, (value: unknown) => boolean> = {
  null: (value) => value === null,
  boolean: (value) => typeof value === 'boolean',
  integer: (value) =>
    Number.isInteger(value) || typeof value === 'bigint' || (value instanceof Number && spellsInteger(`${value}`)),
  number: (value) => Number.isFinite(value) || typeof value === 'bigint' || value instanceof Number,
  string: (value) => typeof value === 'string',
  array: (value) => Array.isArray(value),
  object: isObject,
};

/** Whether a JSON number has only zeros after its point, once its exponent has moved that. */
function spellsInteger(text: string): boolean {
  const [, whole = '', fraction = '', exponent = '0'] = /(\d+)\.?(\d*)(?:e(.+))?/i.exec(text) ?? [];
  return !/[1-9]/.test((whole + fraction).slice(Math.max(0, whole.length + Number(exponent))));
}
