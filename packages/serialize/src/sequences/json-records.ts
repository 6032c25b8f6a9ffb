// JSON Lines, and JSON text sequences (RFC 7464).
import { DecodeError } from '../errors.ts';
import { parseJson } from '../json/parse.ts';
import { checkItemSize, type ItemReader } from './reader.ts';

/** A record that spans lines is not parsed again for each of them, which would take quadratic time. */
const MAX_EARLY_TRIES = 8;

/** Reads JSON values that stand between separators. Blank records are skipped. */
export function jsonRecordReader(separator: '\n' | '\x1e', limit: number): ItemReader<string> {
  let pending = '';
  let count = 0;
  let tries = 0;

  function* finish(): Generator<unknown> {
    const record = pending;
    pending = '';
    tries = 0;
    if (record.trim() === '') return;
    count++;
    yield parseRecord(record, count);
  }

  /** A text sequence puts its separator before a record, so waiting for it would hold each item back until the next. */
  function* finishEarly(): Generator<unknown> {
    try {
      parseJson(pending);
    } catch {
      return;
    }
    yield* finish();
  }

  return {
    *push(text) {
      for (const [index, piece] of text.split(separator).entries()) {
        if (index > 0) yield* finish();
        pending += piece;
        checkItemSize(pending.length, limit);
      }
      if (pending !== '' && text.endsWith('\n') && tries++ < MAX_EARLY_TRIES) yield* finishEarly();
    },
    end: finish,
  };
}

function parseRecord(record: string, count: number): unknown {
  try {
    return parseJson(record);
  } catch (cause) {
    throw new DecodeError(`item ${count} of the sequence is not valid JSON`, { cause });
  }
}
