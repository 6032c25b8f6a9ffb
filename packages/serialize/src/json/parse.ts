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

  const marker = newMarker();
  let marked = '';
  let copied = 0;
  for (const [start, end] of spans) {
    marked += `${text.slice(copied, start)}"${marker}${text.slice(start, end)}"`;
    copied = end;
  }
  try {
    return revive(JSON.parse(marked + text.slice(copied)), marker);
  } catch (error) {
    JSON.parse(text); // Throws the same fault, with its place in the caller's text.
    throw error;
  }
}

const isDigit = (text: string, at: number): boolean => {
  const code = text.charCodeAt(at);
  return code >= 0x30 && code <= 0x39;
};

/** A long run of digits must cover one of every sixteen characters, so the others are not read. */
function largeIntegers(text: string): Span[] {
  const spans: Span[] = [];
  const isInString = stringTracker(text);
  for (let at = UNSAFE_DIGITS - 1; at < text.length; at += UNSAFE_DIGITS) {
    if (!isDigit(text, at)) continue;
    let start = at;
    while (start > 0 && isDigit(text, start - 1)) start--;
    while (at < text.length && isDigit(text, at)) at++;
    const digits = at - start;
    if (digits < UNSAFE_DIGITS || text[start] === '0') continue;
    if (digits === UNSAFE_DIGITS && Number.isSafeInteger(Number(text.slice(start, at)))) continue;
    if (text[start - 1] === '-') start--;
    if (!standsAsValue(text, start, at) || isInString(start)) continue;
    if (digits > MAX_DIGITS) throw new SyntaxError(`An integer in JSON has more than ${MAX_DIGITS} digits`);
    spans.push([start, at]);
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

const isContainer = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null;

/** Much faster than a reviver, and needs no stack. Only own keys are assigned, so `__proto__` stays data. */
function revive(value: unknown, marker: string): unknown {
  const root = { value };
  const pending: Record<string | number, unknown>[] = [root];
  for (let container = pending.pop(); container; container = pending.pop()) {
    for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
      const member = container[key];
      if (isContainer(member)) pending.push(member);
      else if (typeof member === 'string' && member.startsWith(marker))
        container[key] = BigInt(member.slice(marker.length));
    }
  }
  return root.value;
}
