import { isObject, type JsonObject, stringifyJson } from '@oas/core';

/** Whether a value is an object of JSON, and not bytes, a stream or a number that is kept to its last digit. */
export function isRecord(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The value at a path of keys, if there is a path and a value. */
export function at(value: unknown, path: readonly string[] | undefined): unknown {
  return path?.reduce(
    (parent, key) => (isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined),
    value,
  );
}

/** A value as text, which is equal for equal values. Cursors and ids are opaque: nothing else is asked of them. */
export const textOf = (value: unknown): string =>
  typeof value === 'object' && value !== null ? stringifyJson(value) : String(value);

/** Whether a value is there at all. APIs mark an absent one with `null`, `false`, `""`, `{}` or `[]`. */
export function isGiven(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (isRecord(value)) return Object.keys(value).length > 0;
  return value !== undefined && value !== null && value !== false && value !== '';
}

/** A whole number that came as one or as text. */
export function countOf(value: unknown): number | undefined {
  const text = textOf(value);
  return /^\d+(\.0+)?$/.test(text) ? Number(text) : undefined;
}

/** A flag that came as one, or as text or a digit, as headers and XML have it. */
export function flagOf(value: unknown): boolean | undefined {
  const text = textOf(value);
  if (/^(true|1|not_finished|more_results_after_limit)$/i.test(text)) return true;
  return /^(false|0|no_more_results)$/i.test(text) ? false : undefined;
}

/** A cursor in base64 may start with a slash, but holds no question mark. */
export const looksLikeUrl = (value: unknown): value is string =>
  typeof value === 'string' && /^https?:\/\/|^[^?]*\?[^=]*=/i.test(value);

/** A link as text, or as an object around one (HAL, JSON:API). */
export const hrefOf = (value: unknown): unknown =>
  isRecord(value) ? (value.href ?? value.url ?? value.uri ?? value.link) : value;

/** Whether two paths are the same. */
export const samePath = (one: readonly string[] | undefined, other: readonly string[] | undefined): boolean =>
  one?.length === other?.length && (one ?? []).every((key, index) => key === other?.[index]);
