// Chosen numbers pass through `JSON.parse` as marked strings, and are then put in their places.
import { newMarker } from './marker.ts';

/** Where a number stands in JSON text. */
export type Span = [start: number, end: number];

/** An object or a list, and the way to it from the root. */
export interface Holder<Note = unknown> {
  container: Record<string | number, unknown>;
  /** Undefined for the holder of the root, whose one key is `value`. */
  parent: Holder<Note> | undefined;
  key: string | number;
  /** For the maker of numbers to keep what it has looked up about the container. */
  note: Note | undefined;
}

/** Makes the value of a number from its text. It stands under `key` in `holder`. */
export type NumberMaker<Note = unknown> = (digits: string, holder: Holder<Note>, key: string | number) => unknown;

/** Reading a bigint costs more than linear time. */
const MAX_DIGITS = 10_000;

/** Throws if a span is within a string: its quote ends that string, and no JSON goes on with a marker. */
export function parseMarked<Note>(text: string, spans: Span[], make: NumberMaker<Note>): unknown {
  const marker = newMarker();
  let marked = '';
  let copied = 0;
  for (const [start, end] of spans) {
    if (end - start > MAX_DIGITS + Number(text[start] === '-')) {
      throw new SyntaxError(`A number in JSON has more than ${MAX_DIGITS} digits`);
    }
    marked += `${text.slice(copied, start)}"${marker}${text.slice(start, end)}"`;
    copied = end;
  }
  return revive(JSON.parse(marked + text.slice(copied)), marker, spans.length, make);
}

/** Whether a parsed value is an object or a list. */
export const isContainer = (value: unknown): value is Holder['container'] =>
  typeof value === 'object' && value !== null;

/**
 * Much faster than a reviver, and needs no stack. It goes level by level and ends at the last of the `count` numbers,
 * since ids stand near the top. Only own keys are assigned, so `__proto__` stays data.
 */
function revive<Note>(value: unknown, marker: string, count: number, make: NumberMaker<Note>): unknown {
  let missing = count;
  const root = { value };
  const pending: Holder<Note>[] = [{ container: root, parent: undefined, key: '', note: undefined }];
  const mark = marker.charCodeAt(0);
  const visit = (holder: Holder<Note>, key: string | number, member: unknown): void => {
    if (isContainer(member)) pending.push({ container: member, parent: holder, key, note: undefined });
    else if (typeof member === 'string' && member.charCodeAt(0) === mark && member.startsWith(marker)) {
      holder.container[key] = make(member.slice(marker.length), holder, key);
      missing--;
    }
  };
  for (const holder of pending) {
    if (missing === 0) break;
    const { container } = holder;
    if (Array.isArray(container)) for (let at = 0; at < container.length; at++) visit(holder, at, container[at]);
    else for (const key in container) visit(holder, key, container[key]);
  }
  return root.value;
}
