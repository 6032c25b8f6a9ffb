import { mediaKind } from '@oas/core';
import { charsetOf } from '../charset.ts';
import { readJson } from '../decode/json.ts';
import { chunkDecoder } from '../decode/text.ts';
import { eventReader } from '../sequences/event-stream.ts';
import { jsonRecordReader } from '../sequences/json-records.ts';
import { type ItemReader, readAll } from '../sequences/reader.ts';
import { writeSequence } from '../sequences/write.ts';
import type { Codec, Content, Target } from './codec.ts';

/** JSON Lines, JSON text sequences and event streams. */
export const sequenceCodec: Codec<Content> = {
  write: (contentType, value) => ({ contentType, ...writeSequence(mediaKind(contentType), value) }),
  read: (type, bytes, target) => readAll(sequenceReader(type, target, Number.POSITIVE_INFINITY), bytes, target.reading),
};

/** A reader for the items, one by one. */
export function sequenceReader(type: string, { view, reading }: Target, limit: number): ItemReader<Uint8Array> {
  const kind = mediaKind(type);
  const readRecord = (text: string, index: number): unknown => {
    // Documents also give the schema of one item as `schema`.
    const item = reading.options.numbers === 'typed' && view.types.has('array') ? view.item(index) : view;
    return reading.under(index, () => readJson(text, item, reading));
  };
  const isEvents = kind === 'event-stream';
  const reader = isEvents
    ? eventReader(limit, (message) => reading.lose(message))
    : jsonRecordReader(kind === 'json-lines' ? '\n' : '\x1e', limit, readRecord);
  // An event stream is UTF-8 whatever its type says.
  const decode = chunkDecoder(isEvents ? undefined : charsetOf(type), reading);
  return {
    push: (chunk) => reader.push(decode(chunk)),
    *end() {
      yield* reader.push(decode());
      yield* reader.end();
    },
  };
}
