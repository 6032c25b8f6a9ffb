// Media Type Object, Special Considerations for Server-Sent Events.
import { createParser } from 'eventsource-parser';
import { SerializeError, under } from '../errors.ts';
import { entriesOf, isRecord, textOf, wellFormed } from '../values.ts';
import { checkItemSize, type ItemReader } from './reader.ts';

/** One server-sent event. It has only the fields that the stream gave it. */
export interface ServerSentEvent {
  event?: string;
  data: string;
  id?: string;
  retry?: number;
}

/** Writes one event. A string is its data, and data that is not a string is JSON. */
export function writeEvent(item: unknown): string {
  const event = typeof item === 'string' ? { data: item } : item;
  if (!isRecord(event))
    throw new SerializeError('must be an event: an object with data, and maybe event, id and retry');
  const lines = entriesOf(event).flatMap(([field, value]) =>
    under(field, () => linesOf(field, wellFormed(textOf(value))).map((line) => `${field}: ${line}\n`)),
  );
  return `${lines.join('')}\n`;
}

function linesOf(field: string, text: string): string[] {
  if (field === 'data') return text.split(/\r\n|\r|\n/);
  if (field === 'retry') {
    if (!/^\d+$/.test(text)) throw new SerializeError('must be a whole number of milliseconds');
  } else if (field !== 'event' && field !== 'id') {
    throw new SerializeError('is not a field of an event, which has only event, data, id and retry');
  } else if (/[\r\n\0]/.test(text)) throw new SerializeError('cannot hold a line break or NUL');
  return [text];
}

const BLANK_LINES = ['\n\n', '\n\r', '\r\r'];
/** A line that starts with a colon is a comment. */
const FIELD_START = /[\r\n][^:\r\n]/;

/** Reads events. As the HTML standard says, one that no blank line ends is incomplete: `lose` is told of it. */
export function eventReader(limit: number, lose: (message: string) => void): ItemReader<string, ServerSentEvent> {
  const events: ServerSentEvent[] = [];
  let retry: number | undefined;
  let overflowed = false;
  let lastCharacter = '\n';
  /** A field has come since the last blank line. */
  let isInEvent = false;
  const parser = createParser({
    maxBufferSize: limit,
    onError: ({ type }) => {
      overflowed ||= type === 'max-buffer-size-exceeded';
    },
    onRetry: (milliseconds) => {
      retry = milliseconds;
    },
    onEvent: ({ event, data, id }) => {
      events.push({
        ...(event !== undefined && { event }),
        data,
        ...(id !== undefined && { id }),
        ...(retry !== undefined && { retry }),
      });
      retry = undefined;
    },
  });

  function* push(text: string): Generator<ServerSentEvent> {
    const recent = lastCharacter + text;
    const blank = Math.max(...BLANK_LINES.map((pair) => recent.lastIndexOf(pair)));
    isInEvent = (isInEvent && blank === -1) || FIELD_START.test(recent.slice(blank + 1));
    lastCharacter = recent.slice(-1);
    parser.feed(text);
    for (const event of events.splice(0)) {
      checkItemSize(event.data.length, limit);
      yield event;
    }
    if (overflowed) checkItemSize(Number.POSITIVE_INFINITY, limit);
  }

  function* end(): Generator<ServerSentEvent> {
    // The parser holds back a last CR, in case LF follows.
    if (lastCharacter === '\r') yield* push('\n');
    if (isInEvent) lose('ends in the middle of an event, which is left out');
  }

  return { push, end };
}
