import { isObject, type JsonObject, setOwn } from '@oas/core';

/** Whether a field is a specification extension. */
export function isExtension(key: string): boolean {
  return key.startsWith('x-');
}

/** A copy with only the fields that pass a test. */
export function pickFields(object: JsonObject, keeps: (key: string) => boolean): JsonObject {
  const picked: JsonObject = {};
  for (const key in object) if (keeps(key)) setOwn(picked, key, object[key]);
  return picked;
}

/** A copy with each value converted. */
export function mapFields(object: JsonObject, convert: (value: unknown, key: string) => unknown): JsonObject {
  const mapped: JsonObject = {};
  for (const key in object) setOwn(mapped, key, convert(object[key], key));
  return mapped;
}

/** The entries of what should be an object. */
export function entriesOf(value: unknown): [string, unknown][] {
  return isObject(value) ? Object.entries(value) : [];
}

/** The items of what should be a list. */
export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The distinct strings of what should be a list of them. A lone string counts as a list of one. */
export function stringsOf(value: unknown): string[] {
  const items = typeof value === 'string' ? [value] : itemsOf(value);
  return [...new Set(items.filter((item) => typeof item === 'string'))];
}
