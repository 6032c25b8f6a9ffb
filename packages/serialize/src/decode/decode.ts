import { isSequential, mediaKind, strictText, valuesOf } from '@oas/core';
import { ALL_CODECS } from '../codecs/all.ts';
import type { Codecs, Target } from '../codecs/codec.ts';
import { multipartReader } from '../codecs/multipart.ts';
import { sequenceReader } from '../codecs/sequence.ts';
import { DecodeError, LimitError } from '../errors.ts';
import type { MediaTypeObject, Resolve } from '../openapi.ts';
import { dereference } from '../references.ts';
import { SchemaView } from '../schema/view.ts';
import { readContent } from './content.ts';
import { readJson } from './json.ts';
import { type DecodeOptions, Reading } from './reading.ts';

/** Options of `decodeItems`. */
export interface ItemOptions extends DecodeOptions {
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
  options: DecodeOptions = {},
): unknown {
  return decodeBodyWith(ALL_CODECS, contentType, bytes, media, options);
}

/** `decodeBody` that knows only these codecs. */
export function decodeBodyWith(
  codecs: Codecs,
  contentType: string | null | undefined,
  bytes: Uint8Array,
  media?: MediaTypeObject | object,
  options: DecodeOptions = {},
): unknown {
  if (bytes.length === 0) return undefined;
  const target = targetOf(codecs, media, new Reading(options, bytes.length));
  return contentType ? readContent(contentType, bytes, target) : readUntyped(bytes, target);
}

/** Gives the items of JSON Lines, a JSON text sequence, an event stream or multipart content as they arrive. */
export async function* decodeItems<Media extends MediaTypeObject | object>(
  contentType: string,
  chunks: AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>,
  media?: Media,
  options: ItemOptions = {},
): AsyncGenerator<unknown, void, undefined> {
  const reading = new Reading(options);
  if (!isSequential(contentType)) throw new DecodeError(`${contentType} is not a sequential media type`);
  const readerOf = mediaKind(contentType) === 'multipart' ? multipartReader : sequenceReader;
  const limit = options.maxItemSize ?? DEFAULT_MAX_ITEM_SIZE;
  const reader = readerOf(contentType, targetOf(ALL_CODECS, media, reading), limit);
  let isEmpty = true;
  for await (const chunk of valuesOf(chunks)) {
    isEmpty &&= chunk.length === 0;
    for (const item of reader.push(chunk)) {
      reading.startItem();
      yield item;
    }
  }
  if (!isEmpty) yield* reader.end();
}

/** What a view has worked out serves the next body too, as long as the same function resolves its references. */
const views = new WeakMap<MediaTypeObject, SchemaView>();
const NO_MEDIA: MediaTypeObject = {};

function targetOf(codecs: Codecs, media: MediaTypeObject | undefined, reading: Reading): Target {
  const { resolve } = reading.options;
  const encoding = dereference<MediaTypeObject>(media ?? NO_MEDIA, resolve);
  return { codecs, view: viewOf(encoding, resolve), encoding, depth: 0, reading };
}

function viewOf(media: MediaTypeObject, resolve: Resolve | undefined): SchemaView {
  const known = views.get(media);
  if (known && resolve && known.resolve === resolve) return known;
  const view = SchemaView.of(media, resolve);
  views.set(media, view);
  return view;
}

/** With no type to go by, a body is JSON if it can be, else text if it can be, else bytes. */
function readUntyped(bytes: Uint8Array, { view, reading }: Target): unknown {
  const text = view.isBinary ? undefined : strictText(bytes);
  if (text === undefined) return bytes;
  if (view.is('string') && !/^\s*"/.test(text)) return text;
  try {
    return readJson(text, view, reading);
  } catch (error) {
    if (error instanceof LimitError && /^\s*[[{]/.test(text)) throw error;
    return text;
  }
}
