import { ExactNumber } from './exact-number.ts';
import { parseMarked, type Span } from './revive.ts';
import { survey } from './survey.ts';

/** The value of a JSON number that no double spells: a `bigint` for a plain integer, else an `ExactNumber`. */
export const exactValue = (digits: string): bigint | ExactNumber =>
  /^-?[1-9]\d*$/.test(digits) ? BigInt(digits) : new ExactNumber(digits);

/** A number such as `5.0` or `2.5E-3`, whose digits a double holds, though it spells them otherwise. `5.00` states a scale. */
const isSpelling = (digits: string): boolean =>
  /^-?(?:0|[1-9]\d{0,14})(?:\.0)?$|^-?[1-9](?:\.\d{1,14})?e[+-]?\d\d?$/i.test(digits);

/**
 * `parseJson` that loses no digit of a fraction either: such a number is an `ExactNumber`. It is meant for input, so
 * `5.0` is the integer 5. Clients that know only doubles write integers that way, and many servers would refuse it.
 */
export function parseExactJson(text: string): unknown {
  const { inexact } = survey(text, Number.POSITIVE_INFINITY);
  return parseSpans(
    text,
    inexact.filter((span) => !isSpelling(text.slice(...span))),
  );
}

/** Parses JSON text, with the numbers at these spans kept exactly. */
export function parseSpans(text: string, spans: Span[]): unknown {
  if (spans.length === 0) return JSON.parse(text);
  try {
    if (spans.some(([, end]) => isKey(text, end))) throw new SyntaxError('A key must be a string');
    return parseMarked(text, spans, exactValue);
  } catch (error) {
    JSON.parse(text); // Throws the same fault, with its place in the caller's text.
    throw error;
  }
}

/** Once it is marked, a number would pass for a key. */
function isKey(text: string, end: number): boolean {
  let after = end;
  while (text.charCodeAt(after) <= 0x20) after++;
  return text[after] === ':';
}
