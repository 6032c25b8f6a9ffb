import { isObject, type JsonObject } from '@oas/model';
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
  const formats = collectionFormats(conversion, owner, place);
  const [outermost] = formats;
  if (outermost === undefined) return undefined;
  const exact = EXACT_STYLES[place][outermost];
  if (exact && formats.length === 1) return { ...exact };

  const styles = EXACT_STYLES[place === 'multipart' && conversion.target === '3.1' ? 'form' : place];
  return { ...(styles[outermost] ?? styles.csv), 'x-collection-formats': formats };
}

/** The format of each level of an array, outermost first. */
function collectionFormats(conversion: Conversion, owner: Located<JsonObject>, place: Place): string[] {
  const levels = new Map<JsonObject, string>();
  let level = outermostLevel(conversion, owner);
  while (level?.value.type === 'array' && !levels.has(level.value)) {
    const isOutermost = levels.size === 0;
    levels.set(level.value, formatOf(conversion, isOutermost ? owner : level, isOutermost && place !== 'simple'));
    level = dereference(conversion, { value: level.value.items, pointer: `${level.pointer}/items` });
  }
  return [...levels.values()];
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
