// Parameter Object, Style Values: which names and texts a value becomes, before they are joined.
import { SerializeError } from '../errors.ts';
import type { StyleFields } from '../openapi.ts';
import { entriesOf, isRecord, own, plain, textOf } from '../values.ts';
import { planDeepObject } from './deep-object.ts';
import { type Escape, without } from './escapes.ts';
import type { WriteFields } from './field.ts';

/** What stands between the items of one field, by style and by Swagger 2.0 format. */
const DELIMITERS: Record<string, string> = {
  matrix: ',',
  label: ',',
  simple: ',',
  form: ',',
  cookie: ',',
  deepObject: ',',
  spaceDelimited: ' ',
  pipeDelimited: '|',
  multi: ',',
  csv: ',',
  ssv: ' ',
  tsv: '\t',
  pipes: '|',
};

/** A style with its defaults filled in. */
export interface Layout {
  deep: boolean;
  explode: boolean;
  /** By depth, outermost array first. */
  delimiters: string[];
}

/** Whether an Encoding Object asks for a style, in which case its `contentType` is ignored. */
export const hasStyle = (fields: StyleFields): boolean =>
  (fields.style ?? fields.explode ?? fields.allowReserved ?? fields['x-collection-formats']) !== undefined;

/** Settles the style fields of a Parameter or Encoding Object. */
export function layoutOf(fields: StyleFields, style = fields.style ?? 'form'): Layout {
  const formats = fields['x-collection-formats'];
  return {
    deep: !formats && style === 'deepObject',
    explode: formats ? formats[0] === 'multi' : (fields.explode ?? (style === 'form' || style === 'cookie')),
    delimiters: (formats ?? [style]).map((format) => {
      const delimiter = own(DELIMITERS, format);
      if (!delimiter) throw new SerializeError(`has the unknown style "${format}"`);
      return delimiter;
    }),
  };
}

/**
 * Plans how a value becomes fields under an escaped name. An empty array or object is undefined in RFC 6570, and
 * becomes none.
 */
export function planFields(name: string | undefined, layout: Layout, encode: Escape, encodeName = encode): WriteFields {
  if (layout.deep) return planDeepObject(name ?? '', encode);
  const delimiters = layout.delimiters.map((delimiter) => (delimiter === ',' ? delimiter : encode(delimiter)));

  const join = (value: unknown, depth: number): string => {
    if (Array.isArray(value) && delimiters[depth])
      return value.map((item) => join(item, depth + 1)).join(delimiters[depth]);
    const text = encode(textOf(value));
    // In a header, quotes keep an item together (RFC 9110 section 5.6.1).
    for (const delimiter of delimiters.slice(layout.explode && name ? 1 : 0, depth))
      if (typeof value === 'string') without(delimiter, text.replace(/".*?"/g, ''));
    return text;
  };

  return (given, add) => {
    const value = plain(given);
    if (Array.isArray(value)) {
      if (layout.explode) for (const item of value) add(name, join(item, 1));
      else if (value.length > 0) add(name, join(value, 0));
    } else if (isRecord(value)) {
      const entries = entriesOf(value);
      if (layout.explode)
        for (const [key, member] of entries) for (const item of [member].flat()) add(encodeName(key), join(item, 1));
      else if (entries.length > 0) add(name, entries.map((entry) => join(entry, 0)).join(delimiters[0]));
    } else add(name, encode(textOf(value)));
  };
}
