// Encoding Object, Encoding the `x-www-form-urlencoded` Media Type.
import { SerializeError, under } from '../errors.ts';
import type { EncodingFields, EncodingObject } from '../openapi.ts';
import { escapeForm, percentByte } from '../parameters/escapes.ts';
import { hasStyle } from '../parameters/fields.ts';
import { planStyle } from '../parameters/styles.ts';
import { entriesOf, isRecord, own } from '../values.ts';

/** Writes the value of a field by its content type, and escapes it. `index` is given for an item of an array. */
export type WriteField = (value: unknown, encoding: EncodingObject, name: string, index?: number) => string;

/** Writes an object as a URL-encoded form. A string is taken to be one already. */
export function writeForm(form: unknown, media: EncodingFields, writeField: WriteField): string {
  if (typeof form === 'string' || form instanceof URLSearchParams) return `${form}`;
  if (!isRecord(form)) throw new SerializeError('must be an object of form fields');

  const fields = entriesOf(form).flatMap(([name, value]) =>
    under(name, () => {
      const encoding = own(media.encoding, name) ?? {};
      if (hasStyle(encoding)) return planStyle({ ...encoding, name, in: 'query' })(value) ?? [];
      const field = (item: unknown, index?: number): string =>
        `${escapeForm(name)}=${writeField(item, encoding, name, index)}`;
      return Array.isArray(value) ? value.map((item, index) => under(index, () => field(item, index))) : field(value);
    }),
  );
  return fields.join('&');
}

/** Escapes the content of a field, which may be raw bytes. */
export const escapeField = (content: string | Uint8Array): string =>
  typeof content === 'string'
    ? escapeForm(content)
    : Array.from(content, (byte) => (byte < 128 ? escapeForm(String.fromCharCode(byte)) : percentByte(byte))).join('');
