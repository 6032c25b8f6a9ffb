import { newMarker } from './marker.ts';

/** Every integer with fewer digits than this is safe. */
const UNSAFE_DIGITS = 16;
/** Reading a bigint costs more than linear time. */
const MAX_DIGITS = 10_000;

type Span = [start: number, end: number];

/** `JSON.parse` that gives an integer beyond ±(2^53 − 1) as a `bigint`. Throws a `SyntaxError` for bad text. */
export function parseJson(text: string): unknown {
  const spans = largeIntegers(text);
  if (spans.length === 0) return JSON.parse(text);
  try {
    return parseMarked(text, spans);
  } catch {
    // Finding out which digits are within strings costs as much as parsing, and few texts have any such.
  }
  const isInString = stringTracker(text);
  try {
    return parseMarked(
      text,
      spans.filter(([start]) => !isInString(start)),
    );
  } catch (error) {
    JSON.parse(text); // Throws the same fault, with its place in the caller's text.
    throw error;
  }
}

/** Throws if a span is within a string: its quote ends that string, and no JSON goes on with a marker. */
function parseMarked(text: string, spans: Span[]): unknown {
  const marker = newMarker();
  let marked = '';
  let copied = 0;
  for (const [start, end] of spans) {
    if (end - start > MAX_DIGITS + Number(text[start] === '-')) {
      throw new SyntaxError(`An integer in JSON has more than ${MAX_DIGITS} digits`);
    }
    marked += `${text.slice(copied, start)}"${marker}${text.slice(start, end)}"`;
    copied = end;
  }
  return revive(JSON.parse(marked + text.slice(copied)), marker, spans.length);
}

/** With the digits spelt out, and not counted as in `\d{16}`, the engine skips ahead and is five times as fast. */
const LONG_RUN = new RegExp(`${'\\d'.repeat(UNSAFE_DIGITS)}\\d*`, 'g');

function largeIntegers(text: string): Span[] {
  const spans: Span[] = [];
  for (let run = LONG_RUN.exec(text); run; run = LONG_RUN.exec(text)) {
    const digits = run[0];
    if (digits[0] === '0' || (digits.length === UNSAFE_DIGITS && Number.isSafeInteger(Number(digits)))) continue;
    const start = text[run.index - 1] === '-' ? run.index - 1 : run.index;
    if (standsAsValue(text, start, LONG_RUN.lastIndex)) spans.push([start, LONG_RUN.lastIndex]);
  }
  return spans;
}

/** Rules out fractions, exponents, keys and nearly all digits within strings. */
function standsAsValue(text: string, start: number, end: number): boolean {
  let before = start - 1;
  let after = end;
  while (text.charCodeAt(before) <= 0x20) before--;
  while (text.charCodeAt(after) <= 0x20) after++;
  // Past either end of the text `charAt` is empty, which passes.
  return ':,['.includes(text.charAt(before)) && ',]}'.includes(text.charAt(after));
}

/** Says whether a position is within a string. Positions must not go back, so the text is read once at most. */
function stringTracker(text: string): (position: number) => boolean {
  let inside = false;
  let quote = text.indexOf('"');
  return (position) => {
    for (; quote !== -1 && quote < position; quote = text.indexOf('"', quote + 1)) {
      let backslashes = 0;
      while (text[quote - backslashes - 1] === '\\') backslashes++;
      if (backslashes % 2 === 0) inside = !inside;
    }
    return inside;
  };
}

type Container = Record<string | number, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

/**
 * Much faster than a reviver, and needs no stack. It goes level by level and ends at the last of the `count` integers,
 * since ids stand near the top. Only own keys are assigned, so `__proto__` stays data.
 */
function revive(value: unknown, marker: string, count: number): unknown {
  let missing = count;
  const root = { value };
  const pending: Container[] = [root];
  const mark = marker.charCodeAt(0);
  const visit = (container: Container, key: string | number, member: unknown): void => {
    if (isContainer(member)) pending.push(member);
    else if (typeof member === 'string' && member.charCodeAt(0) === mark && member.startsWith(marker)) {
      container[key] = BigInt(member.slice(marker.length));
      missing--;
    }
  };
  for (const container of pending) {
    if (missing === 0) break;
    if (Array.isArray(container)) for (let at = 0; at < container.length; at++) visit(container, at, container[at]);
    else for (const key in container) visit(container, key, container[key]);
  }
  return root.value;
}
