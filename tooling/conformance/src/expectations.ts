import { inspect } from 'node:util';
import { childPointer, isObject } from '@oas/core';

const MAX_SHOWN = 300;

/** Something is not as a fixture says. Any other error is a crash, of the product or of this harness. */
export class Mismatch extends Error {
  override name = 'Mismatch';

  constructor(what: string, expected: string, actual: string) {
    super(`${what}\n  expected: ${expected}\n  actual:   ${actual}`);
  }
}

/** A value on one line. */
export function show(value: unknown): string {
  if (value === undefined) return 'nothing';
  const text = inspect(value, { depth: 6, breakLength: Infinity, compact: true }).replaceAll(
    '[Object: null prototype] ',
    '',
  );
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Expects equal data. A key whose value is `undefined` counts as absent. */
export const expectEqual = (what: string, actual: unknown, expected: unknown): void =>
  compare(what, actual, expected, { partly: false });

/** Expects equal data, in which an object may have more keys than those expected. */
export const expectMatch = (what: string, actual: unknown, expected: unknown): void =>
  compare(what, actual, expected, { partly: true });

/** Expects one of several spellings. */
export function expectOneOf(what: string, actual: unknown, spellings: readonly unknown[]): void {
  if (!spellings.includes(actual)) throw new Mismatch(what, spellings.map(show).join(' or '), show(actual));
}

/** Expects a text within another. */
export function expectText(what: string, actual: string | undefined, part: string): void {
  if (!actual?.includes(part)) throw new Mismatch(what, `a text with ${show(part)}`, show(actual));
}

/** Names only the first place that differs, since the whole value may be a manifest. */
function compare(what: string, actual: unknown, expected: unknown, how: { partly: boolean }, pointer = ''): void {
  if (Array.isArray(actual) && Array.isArray(expected) && actual.length === expected.length) {
    for (const [index, item] of expected.entries())
      compare(what, actual[index], item, how, childPointer(pointer, index));
  } else if (isObject(actual) && isObject(expected)) {
    const [found, wanted] = [new Map(Object.entries(actual)), new Map(Object.entries(expected))];
    for (const key of new Set([...wanted.keys(), ...(how.partly ? [] : found.keys())]))
      compare(what, found.get(key), wanted.get(key), how, childPointer(pointer, key));
  } else if (!Object.is(actual, expected)) {
    throw new Mismatch(pointer ? `${what}, at ${pointer}` : what, show(expected), show(actual));
  }
}
