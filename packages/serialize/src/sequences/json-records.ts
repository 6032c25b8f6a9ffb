// JSON Lines, and JSON text sequences (RFC 7464).
import { CutError, DecodeError, LimitError } from '../errors.ts';
import { checkItemSize, type ItemReader } from './reader.ts';

/** A record that spans lines is not parsed again for each of them, which would take quadratic time. */
const MAX_EARLY_TRIES = 8;
/** A try is not counted against the limits, so a longer record waits for the next separator. */
const MAX_EARLY_LENGTH = 2 ** 22;

/** Reads JSON values that stand between separators. Blank records are skipped. */
export function jsonRecordReader(
  separator: '\n' | '\x1e',
  limit: number,
  read: (record: string, index: number) => unknown,
): ItemReader<string> {
  let pending = '';
  let count = 0;
  let tries = 0;

  const cut = (): CutError => new CutError(`item ${count + 1} of the sequence is not valid JSON, and may be cut short`);

  function* finish(isLast = false): Generator<unknown> {
    const record = pending;
    pending = '';
    tries = 0;
    if (record.trim() === '') return;
    // Only the white space after it shows that a number is whole (RFC 7464 section 2.4).
    if (isLast && separator === '\x1e' && /^\s*-?[\d.]+$/.test(record)) throw cut();
    let item: unknown;
    try {
      item = read(record, count);
    } catch (cause) {
      if (cause instanceof LimitError || !(cause instanceof DecodeError && cause.cause)) throw cause;
      throw isLast ? cut() : new DecodeError(`item ${count + 1} of the sequence is not valid JSON`, { cause });
    }
    count++;
    yield item;
  }

  /** A text sequence puts its separator before a record, so waiting for it would hold each item back until the next. */
  function* finishEarly(): Generator<unknown> {
    try {
      JSON.parse(pending);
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
      if (pending !== '' && pending.length <= MAX_EARLY_LENGTH && text.endsWith('\n') && tries++ < MAX_EARLY_TRIES)
        yield* finishEarly();
    },
    end: () => finish(true),
  };
}
