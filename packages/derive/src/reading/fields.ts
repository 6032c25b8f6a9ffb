import { childPointer, isObject } from '@oas/core';
import { toBoolean, toText } from '@oas/model';
import type { Located } from '@oas/resolve';

// These read a value of the wrong type as an absent one. The official schema reports it.

/** A field of an object. An empty YAML key counts as absent. */
export function field({ value, pointer }: Located, key: string): Located | undefined {
  if (!isObject(value)) return undefined;
  const child = value[key];
  const isPresent = child !== undefined && child !== null && Object.hasOwn(value, key);
  return isPresent ? { value: child, pointer: childPointer(pointer, key) } : undefined;
}

/** The entries of a map. */
export function entries(map: Located | undefined): [string, Located][] {
  if (!isObject(map?.value)) return [];
  const { value, pointer } = map;
  return Object.keys(value).map((key) => [key, { value: value[key], pointer: childPointer(pointer, key) }]);
}

/** The entries of an object whose other fields are extensions. */
export const patternedFields = (object: Located | undefined): [string, Located][] =>
  entries(object).filter(([key]) => !key.startsWith('x-'));

/** The items of a list. A lone value, whose dash was forgotten, is its only item. */
export function items(list: Located | undefined): Located[] {
  if (!list) return [];
  if (!Array.isArray(list.value)) return [list];
  return list.value
    .map((value, index) => ({ value, pointer: childPointer(list.pointer, index) }))
    .filter(({ value }) => value !== null);
}

/** A string field. Unquoted YAML makes numbers and booleans of some. */
export const text = ({ value }: Located, key: string): string | undefined =>
  isObject(value) ? toText(value[key]) : undefined;

/** A field that lists strings. */
export const texts = (object: Located, key: string): string[] =>
  items(field(object, key))
    .map(({ value }) => toText(value))
    .filter((item) => item !== undefined);

/** A boolean field, quoted or not. */
export const flag = (object: Located, key: string): boolean | undefined =>
  isObject(object.value) ? toBoolean(object.value[key]) : undefined;

/** `true` if a boolean field is, so that a default of `false` takes no room in the manifest. */
export const isSet = (object: Located, key: string): true | undefined => flag(object, key) || undefined;

/** The member of `choices` that a text spells, in any case. */
export function oneOf<Choice extends string>(choices: readonly Choice[], word: string | undefined): Choice | undefined {
  return (
    choices.find((choice) => choice === word) ?? choices.find((choice) => choice.toLowerCase() === word?.toLowerCase())
  );
}

/** The fields that have a value. */
export function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  const present: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) present[key] = fields[key];
  return present;
}

/** The list, unless it is empty. */
export const nonEmpty = <Item>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);

/** The map of these entries, unless there are none. */
export const mapOf = <Value>(pairs: [string, Value][]): Record<string, Value> | undefined =>
  pairs.length > 0 ? Object.fromEntries(pairs) : undefined;

/** The pointer of what holds the value at this one. */
export const parentPointer = (pointer: string): string => pointer.slice(0, Math.max(pointer.lastIndexOf('/'), 0));
