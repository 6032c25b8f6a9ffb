import { IS_TYPE } from '../schema/is-type.ts';
import type { SchemaType } from '../schema/types.ts';

/** A string, also when YAML took it for a number or a boolean. */
export function toText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'object' || value === undefined ? undefined : String(value);
}

/** A boolean, also when it was quoted. */
export function toBoolean(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  return typeof value === 'string' && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
}

/** A finite number, also when it was quoted. */
export function toNumber(value: unknown): number | bigint | undefined {
  if (typeof value === 'bigint') return value;
  const number = typeof value === 'string' && /^[-+]?\d*\.?\d+(e[-+]?\d+)?$/i.test(value) ? Number(value) : value;
  if (typeof number !== 'number' || !Number.isFinite(number)) return undefined;
  const isLargeInteger = typeof value === 'string' && !Number.isSafeInteger(number) && !/[.e]/i.test(value);
  return isLargeInteger ? BigInt(value) : number;
}

/** The property names in a list, each once. */
export const toNames = (list: unknown[]): string[] =>
  [...new Set(list.map(toText))].filter((name) => name !== undefined);

/** Whether a value has one of these types. With none, any value does. */
export const fitsTypes = (value: unknown, types: readonly SchemaType[]): boolean =>
  types.length === 0 || types.some((type) => IS_TYPE[type](value));

/** The value as one of these types, where only its quoting is wrong. */
export function retype(value: unknown, types: readonly SchemaType[]): unknown {
  if (fitsTypes(value, types)) return value;
  return [toNumber(value), toBoolean(value), toText(value)].find((reading) => fitsTypes(reading, types));
}
