import { type NumberMaker, parseMarked, type Span } from './revive.ts';

/** Every integer with fewer digits than this is safe. */
const UNSAFE_DIGITS = 16;

/** `JSON.parse` that gives an integer beyond ±(2^53 − 1) as a `bigint`. Throws a `SyntaxError` for bad text. */
export const parseJson = (text: string): unknown => parseIntegers(text, bigIntMaker);

const bigIntMaker = (): NumberMaker => (digits) => BigInt(digits);

/** `JSON.parse` that has such integers made by another function, which is asked for only if the text has one. */
export function parseIntegers<Note>(text: string, maker: () => NumberMaker<Note>): unknown {
  const spans = largeIntegers(text);
  if (spans.length === 0) return JSON.parse(text);
  try {
    return parseMarked(text, spans, maker());
  } catch {
    // Finding out which digits are within strings costs as much as parsing, and few texts have any such.
  }
  const isInString = stringTracker(text);
  try {
    return parseMarked(
      text,
      spans.filter(([start]) => !isInString(start)),
      maker(),
    );
  } catch (error) {
    JSON.parse(text); // Throws the same fault, with its place in the caller's text.
    throw error;
  }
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
