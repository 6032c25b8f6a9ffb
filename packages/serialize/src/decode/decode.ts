import { valuesOf } from '../bodies/binary.ts';
import { strictText } from '../charset.ts';
import { parseJson } from '../json/parse.ts';
import type { MediaTypeObject, Resolve, ResolveOptions } from '../openapi.ts';
import { dereference } from '../references.ts';
import { SchemaView } from '../schema/view.ts';
import { itemReader, readContent, type Target } from './content.ts';

/** Options of `decodeItems`. */
export interface ItemOptions extends ResolveOptions {
  /** The most that one item may take: characters of text, or bytes of a part. By default 32 Mi. */
  maxItemSize?: number;
}

const DEFAULT_MAX_ITEM_SIZE = 32 * 1024 * 1024;

/**
 * Reads a complete body by its actual type. A sequence is an array, bytes are a `Uint8Array`, and an empty body is
 * `undefined`. Throws a `DecodeError` for content that is not what its type says.
 */
export function decodeBody<Media extends MediaTypeObject | object>(
  contentType: string | null | undefined,
  bytes: Uint8Array,
  media?: Media,
  { resolve }: ResolveOptions = {},
): unknown {
  if (bytes.length === 0) return undefined;
  const target = targetOf(media, resolve);
  return contentType ? readContent(contentType, bytes, target) : readUntyped(bytes, target.view);
}

/** Gives the items of JSON Lines, a JSON text sequence, an event stream or multipart content as they arrive. */
export async function* decodeItems<Media extends MediaTypeObject | object>(
  contentType: string,
  chunks: AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>,
  media?: Media,
  { resolve, maxItemSize = DEFAULT_MAX_ITEM_SIZE }: ItemOptions = {},
): AsyncGenerator<unknown, void, undefined> {
  const reader = itemReader(contentType, targetOf(media, resolve), maxItemSize);
  let isEmpty = true;
  for await (const chunk of valuesOf(chunks)) {
    isEmpty &&= chunk.length === 0;
    for (const item of reader.push(chunk)) yield item;
  }
  if (!isEmpty) yield* reader.end();
}

function targetOf(media: MediaTypeObject | undefined, resolve: Resolve | undefined): Target {
  const encoding = dereference<MediaTypeObject>(media ?? {}, resolve);
  return { view: SchemaView.of(encoding, resolve), encoding, depth: 0 };
}

/** With no type to go by, a body is JSON if it can be, else text if it can be, else bytes. */
function readUntyped(bytes: Uint8Array, view: SchemaView): unknown {
  const text = view.isBinary ? undefined : strictText(bytes);
  if (text === undefined) return bytes;
  try {
    const value = parseJson(text);
    return view.is('string') && typeof value !== 'string' ? text : value;
  } catch {
    return text;
  }
}
