import { isBytes, isSequential, isStream, matchMediaType, mediaKind, valuesOf } from '@oas/core';
import { type Content, isRawBytes, type MediaType, type RequestBody } from '@oas/model';
import { invalidInput } from '../failure.ts';
import type { ValidationError } from '../result.ts';
import { isOpaque, isTextual, type Place, type SchemaChecker } from '../schema-checker.ts';

/** A media type to send, and what the document says of it. */
export interface BodyFormat {
  /** May be a range, which the serializer settles. */
  type: string;
  media: MediaType;
  place: Place;
}

/** Picks the format of a body from its value and the type that the caller asked for, if any. */
export type FormatChooser = (value: unknown, requested: string | undefined) => BodyFormat;

/** Plans the choice among the media types of a body. */
export function planFormats(content: Content): FormatChooser {
  const formats = new Map(Object.entries(content).map(([type, media]) => [type, formatOf(type, media)]));
  const types = [...formats.keys()];
  const [listedFirst = formatOf('*/*', {})] = formats.values();
  // `text/*` is sent as plain text, and only the most specific key applies.
  const first = (listedFirst.type === 'text/*' ? formats.get('text/plain') : undefined) ?? listedFirst;

  // Among patch types the value tells which is meant: JSON Patch is a list, and a merge patch is an object.
  const patch = (pattern: RegExp): BodyFormat | undefined =>
    /patch\+/i.test(first.type) ? [...formats.values()].find(({ type }) => pattern.test(type)) : undefined;
  const forArrays = patch(/\/json-patch\+json/i) ?? first;
  const forObjects = patch(/\/merge-patch\+json/i) ?? patch(/merge-patch\+json/i) ?? first;

  return (value, requested) => {
    if (requested === undefined) return Array.isArray(value) ? forArrays : forObjects;
    // An undeclared type takes the schema of a declared one that is written the same way, or else none.
    const key = matchMediaType(types, requested) ?? types.find((type) => isAlike(type, requested));
    return formatOf(requested, (key === undefined ? undefined : content[key]) ?? {});
  };
}

const isAlike = (declared: string, requested: string): boolean =>
  mediaKind(declared) === mediaKind(requested) && !/patch\+/i.test(declared + requested);

function formatOf(type: string, media: MediaType): BodyFormat {
  const text = type !== '*/*' && isTextual(type);
  return { type, media, place: { in: 'body', path: '', direction: 'request', text } };
}

/** How a body breaks its schema. The items of a stream are checked as they are sent, by {@link checkedItems}. */
export function checkBody(
  { credentialFields }: RequestBody,
  { type, media, place }: BodyFormat,
  value: unknown,
  schemas: SchemaChecker,
): ValidationError[] {
  if (isStream(value) && (media.itemSchema !== undefined || isSequential(type))) return [];
  // Content that the caller wrote passes as it is: the schema describes its data, which we cannot read back.
  if (mediaKind(type) === 'xml' && (typeof value === 'string' || isRawBytes(value))) return [];
  if (
    isOpaque(type) &&
    !schemas.isBinary(media.schema) &&
    (isRawBytes(value) || schemas.isWritten(media.schema, value))
  )
    return [];
  const errors = schemas.checkContent(Array.isArray(value) ? schemas.forItems(type, media) : media, value, place);
  if (!credentialFields) return errors;
  const absent = credentialFields.filter((name) => Reflect.get(Object(value), name) === undefined);
  return errors.filter(({ path }) => !absent.some((name) => path === `/${name}`));
}

/** The body to serialize: a stream of items is wrapped, so that a wrong item ends the upload instead of being sent. */
export function checkedItems({ type, media, place }: BodyFormat, value: unknown, schemas: SchemaChecker): unknown {
  if (!isStream(value) || schemas.mode === 'off') return value;
  const { itemSchema } = schemas.forItems(type, media);
  if (itemSchema === undefined) return value;
  return (async function* () {
    let index = 0;
    for await (const item of valuesOf(value)) {
      const errors = isBytes(item) ? [] : schemas.check(itemSchema, item, { ...place, path: `/${index++}` });
      if (errors.length > 0) throw invalidInput(errors);
      yield item;
    }
  })();
}
