// One pass over JSON text, for what `JSON.parse` does not tell. Text that is not JSON gives numbers that mean nothing.
import type { Span } from './revive.ts';

/** What JSON text holds. */
export interface Survey {
  /** Objects and lists. */
  containers: number;
  /** All values, those too. */
  values: number;
  /** The members of all objects, as written. */
  members: number;
  depth: number;
  /** The objects and lists that are still open where the text ends. */
  unclosed: number;
  /** The numbers that a double would not write back as they stand. */
  inexact: Span[];
}

const [QUOTE, BACKSLASH, COMMA, COLON, MINUS, PLUS, POINT, ZERO, NINE, E, OPEN, CLOSE] = [
  0x22, 0x5c, 0x2c, 0x3a, 0x2d, 0x2b, 0x2e, 0x30, 0x39, 0x65, 0x7b, 0x7d,
];
/** With this bit set, `[` and `]` are `{` and `}`, and `E` is `e`. */
const FOLD = 0x20;

/** Surveys JSON text. It stops collecting inexact numbers once it has more than `maxInexact`. */
export function survey(text: string, maxInexact: number): Survey {
  const inexact: Span[] = [];
  let [containers, values, members, depth, level] = [0, 1, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === COMMA) values++;
    else if (code === COLON) members++;
    else if ((code | FOLD) === OPEN) {
      containers++;
      if (++level > depth) depth = level;
    } else if ((code | FOLD) === CLOSE) level--;
    else if (code === MINUS || isDigit(code)) {
      const start = at;
      while (isDigit(text.charCodeAt(at + 1))) at++;
      const whole = at;
      while (isInNumber(text.charCodeAt(at + 1))) at++;
      const isShortInteger = at === whole && at - start < 15 && code !== MINUS;
      if (isShortInteger || inexact.length > maxInexact) continue;
      const digits = text.slice(start, at + 1);
      if (`${Number(digits)}` !== digits || isUnsafeInteger(digits, at === whole)) inexact.push([start, at + 1]);
    }
  }
  return { containers, values: values + containers, members, depth, unclosed: level, inexact };
}

const START_OF_DATA = /^\s*(?:\[\s*)*(?:\{\s*(?:"|$)|\[\s*(?:["\dtfn-]|$))/;

/** Whether text starts as a JSON object or list, and ends before that does. */
export const isCutJson = (text: string): boolean =>
  START_OF_DATA.test(text.slice(0, 256)) && survey(text, -1).unclosed > 0;

/** The position of the quote that ends the string which starts at `start`, or else the end of the text. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

const isDigit = (code: number): boolean => code >= ZERO && code <= NINE;

const isInNumber = (code: number): boolean =>
  isDigit(code) || code === POINT || (code | FOLD) === E || code === MINUS || code === PLUS;

const isUnsafeInteger = (digits: string, isWhole: boolean): boolean => isWhole && !Number.isSafeInteger(Number(digits));
