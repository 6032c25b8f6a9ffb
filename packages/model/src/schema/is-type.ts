import { isObject } from '../json.ts';
import type { SchemaType } from './types.ts';

/** Whether a value has each type. A `bigint` is an integer. */
export const IS_TYPE: Record<SchemaType, (value: unknown) => boolean> = {
  null: (value) => value === null,
  boolean: (value) => typeof value === 'boolean',
  integer: (value) => Number.isInteger(value) || typeof value === 'bigint',
  number: (value) => Number.isFinite(value) || typeof value === 'bigint',
  string: (value) => typeof value === 'string',
  array: Array.isArray,
  object: isObject,
};
