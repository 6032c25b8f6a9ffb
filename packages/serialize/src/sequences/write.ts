// Media Type Object, Sequential Media Types.
import { bytesOf, isBytes, isStream, type MediaKind, valuesOf } from '@oas/core';
import { inMemory, type Payload } from '../bodies/payload.ts';
import { under } from '../errors.ts';
import { jsonOf, wellFormed } from '../values.ts';
import { writeEvent } from './event-stream.ts';

function writeItem(kind: MediaKind, item: unknown): string {
  if (kind === 'event-stream') return writeEvent(item);
  return `${kind === 'json-seq' ? '\x1e' : ''}${jsonOf(item)}\n`;
}

/** Writes an array at once, and an async iterable as its items come. A string is taken to be written already. */
export function writeSequence(kind: MediaKind, value: unknown): Payload {
  const write = (item: unknown, index: number): string => under(index, () => writeItem(kind, item));

  async function* stream(items: AsyncIterable<unknown>): AsyncGenerator<Uint8Array> {
    let index = 0;
    // Bytes are never an item: they come from a file that is in this format already.
    for await (const item of items) yield isBytes(item) ? item : bytesOf(write(item, index++));
  }

  if (isStream(value)) return { body: stream(valuesOf(value)), replayable: false };
  if (Array.isArray(value)) return inMemory(value.map(write).join(''));
  // Many documents give the schema of one item as `schema`.
  return inMemory(typeof value === 'string' ? wellFormed(value) : writeItem(kind, value));
}
