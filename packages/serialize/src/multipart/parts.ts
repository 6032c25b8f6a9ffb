// Media Type Object, Encoding By Name and Encoding By Position: which parts a value becomes.

import { isSequential, mediaKind } from '@oas/core';
import { uploadOf } from '../bodies/binary.ts';
import type { Slot } from '../codecs/codec.ts';
import type { EncodingFields, EncodingObject } from '../openapi.ts';
import { hasStyle, layoutOf, planFields } from '../parameters/fields.ts';
import { SchemaView } from '../schema/view.ts';
import { own } from '../values.ts';
import { givenHeaders, nestedHeaders } from './part-headers.ts';

/** One part, not yet written. */
export interface Part {
  value: unknown;
  slot: Slot;
  /** What the caller gave for it. */
  headers: Record<string, unknown>;
  /** Its place in the array that its field holds. */
  index?: number;
}

/** The Encoding Object of the item at a position. */
export const encodingAt = (fields: EncodingFields, index: number): EncodingObject =>
  fields.prefixEncoding?.[index] ?? fields.itemEncoding ?? {};

/** The part of one item of an array. */
export function partAt(index: number, value: unknown, { codecs, view, encoding, partHeaders }: Slot): Part {
  const key = `${index}`;
  const slot = {
    codecs,
    view: view.item(index),
    encoding: encodingAt(encoding, index),
    partHeaders: nestedHeaders(partHeaders, key),
  };
  return { value, slot, headers: givenHeaders(partHeaders, key) };
}

/** The parts of one property of an object. Styles apply only in `multipart/form-data`. */
export function partsNamed(name: string, value: unknown, parent: Slot, isFormData: boolean): Part[] {
  const view = parent.view.property(name);
  const encoding = own(parent.encoding.encoding, name) ?? {};
  const { codecs } = parent;
  const slot = { codecs, view, encoding, name, partHeaders: nestedHeaders(parent.partHeaders, name) };
  const headersAt = (index: number): Record<string, unknown> => givenHeaders(parent.partHeaders, name, index);

  if (isFormData && hasStyle(encoding) && !holdsFiles(value, view)) {
    const parts: Part[] = [];
    const text = { codecs, view: new SchemaView([], view.resolve), encoding: { headers: encoding.headers } };
    // In multipart nothing is percent-encoded.
    planFields(
      name,
      layoutOf(encoding),
      String,
    )(value, (field, content) => {
      parts.push({ value: content, slot: { ...text, name: field }, headers: headersAt(parts.length) });
    });
    return parts;
  }
  if (!Array.isArray(value) || isOneSequence(value, encoding)) return [{ value, slot, headers: headersAt(0) }];
  return value.map((item, index) => ({
    value: item,
    slot: { ...slot, view: view.item(index) },
    headers: headersAt(index),
    index,
  }));
}

/** A style joins text; a file is a part of its own whatever the style. */
const holdsFiles = (value: unknown, view: SchemaView): boolean =>
  Array.isArray(value)
    ? value.some((item, index) => uploadOf(item, view.item(index)))
    : uploadOf(value, view) !== undefined;

/** A part whose type is itself a series takes the whole array, unless each item is such a series. */
function isOneSequence(items: unknown[], { contentType = '', encoding }: EncodingObject): boolean {
  const hasNamedParts =
    mediaKind(contentType) === 'multipart' && (encoding !== undefined || contentType.includes('form-data'));
  return isSequential(contentType) && !hasNamedParts && !items.every(Array.isArray);
}
