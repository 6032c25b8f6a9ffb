import { childPointer, nearest } from '@oas/core';
import type { SchemaType } from '../schema/types.ts';
import type { Failure } from './assertion.ts';

const MAX_OPTIONS = 12;
const MAX_QUOTE = 80;

const TYPE_WORDS: Record<SchemaType, string> = {
  null: 'null',
  boolean: 'a boolean',
  integer: 'an integer',
  number: 'a number',
  string: 'a string',
  array: 'an array',
  object: 'an object',
};

/** Text from the schema, cut to a length that suits a message. */
export const clip = (text: string): string => (text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text);

/** A count and its noun, as `1 item` or `3 items`. */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** The failure of a value that is none of these options. */
export function mustBe(by: 'type' | 'value', options: string[], path = ''): Failure {
  const shown = options.slice(0, MAX_OPTIONS);
  const last = options.length > MAX_OPTIONS ? `one of ${options.length - MAX_OPTIONS} more` : shown.pop();
  const message = `must be ${shown.length > 0 ? `${shown.join(', ')} or ` : ''}${last}`;
  return { path, message, expected: { by, options } };
}

/** The failure of a value that has none of these types. */
export function wrongType(types: readonly SchemaType[]): Failure {
  return mustBe(
    'type',
    types.map((name) => TYPE_WORDS[name]),
  );
}

/** The failure of an object that has a property which is not among the known ones. */
export function unknownProperty(name: string, known: Iterable<string>): Failure {
  return { path: childPointer('', name), message: `is not a known property${didYouMean(name, known)}` };
}

/** A clause that offers the nearest candidate, or nothing. */
export function didYouMean(given: string, candidates: Iterable<string>): string {
  const meant = given.length > MAX_QUOTE ? undefined : nearest(given, candidates);
  return meant === undefined ? '' : `; did you mean ${JSON.stringify(meant)}?`;
}
