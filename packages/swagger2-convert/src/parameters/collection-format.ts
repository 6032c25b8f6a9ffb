import { isObject, type JsonObject } from '@oas/core';
import type { Conversion, Located } from '../conversion.ts';
import { dereference } from '../references.ts';

/** Where an array is written: a query or URL-encoded form, a path or header, or a multipart form. */
export type Place = 'form' | 'simple' | 'multipart';

/** The formats that a style says exactly, in each place. Multipart has none, since 3.0 ignores its styles. */
const EXACT_STYLES: Record<Place, Record<string, JsonObject>> = {
  form: {
    csv: { style: 'form', explode: false },
    ssv: { style: 'spaceDelimited', explode: false },
    pipes: { style: 'pipeDelimited', explode: false },
    multi: { style: 'form', explode: true },
  },
  simple: { csv: { style: 'simple' } },
  multipart: { multi: {} },
};

const DELIMITED_FORMATS = ['csv', 'ssv', 'tsv', 'pipes'];

/**
 * The fields that say how an array is written in a parameter, header or form; undefined for other values.
 * Where no style is exact, the nearest stands beside `x-collection-formats`.
 */
export function arrayStyle(conversion: Conversion, owner: Located<JsonObject>, place: Place): JsonObject | undefined {
  const array = outermostLevel(conversion, owner);
  if (array?.value.type !== 'array') return undefined;
  const outermost = formatOf(conversion, owner, place !== 'simple');
  const formats = [outermost, ...innerFormats(conversion, array)];
  const exact = EXACT_STYLES[place][outermost];
  if (exact && formats.length === 1) return { ...exact };

  const styles = EXACT_STYLES[place === 'multipart' && conversion.target === '3.1' ? 'form' : place];
  return { ...(styles[outermost] ?? styles.csv), 'x-collection-formats': formats };
}

/** The format of each array nested in this one, from the outside in. */
function innerFormats(conversion: Conversion, array: Located<JsonObject>): string[] {
  const itemsIn = ({ value, pointer }: Located<JsonObject>): Located<JsonObject> | undefined =>
    dereference(conversion, { value: value.items, pointer: `${pointer}/items` });
  const formats = new Map<JsonObject, string>();
  for (let level = itemsIn(array); level?.value.type === 'array' && !formats.has(level.value); level = itemsIn(level)) {
    formats.set(level.value, formatOf(conversion, level, false));
  }
  return [...formats.values()];
}

/** Some documents give a parameter a `schema` in place of a type. */
function outermostLevel(conversion: Conversion, owner: Located<JsonObject>): Located<JsonObject> | undefined {
  const { value, pointer } = owner;
  if (value.type !== undefined) return owner;
  return dereference(conversion, { value: value.schema, pointer: `${pointer}/schema` });
}

function formatOf(conversion: Conversion, { value, pointer }: Located<JsonObject>, canRepeat: boolean): string {
  const format = value.collectionFormat ?? 'csv';
  // Files cannot be joined with a delimiter.
  if (canRepeat && (format === 'multi' || isFile(value.items))) return 'multi';
  if (typeof format === 'string' && DELIMITED_FORMATS.includes(format)) return format;

  const fault = format === 'multi' ? 'multi is only for a query or form parameter itself' : 'unknown collectionFormat';
  conversion.note({
    construct: 'parameter.collection-format',
    support: 'repaired',
    severity: 'warning',
    message: `${fault}; csv is used`,
    pointer: `${pointer}/collectionFormat`,
  });
  return 'csv';
}

/** Whether a 2.0 parameter or its items are raw bytes. */
export function isFile(value: unknown): boolean {
  return isObject(value) && (value.type === 'file' || value.format === 'binary');
}
