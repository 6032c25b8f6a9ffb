import { wordsOf } from '@oas/core';

/** The words that can be spelt in ASCII once their accents are off. */
export function asciiWords(text: string): string[] {
  return withoutAccents(wordsOf(text).join(' ')).match(/[a-z0-9]+/g) ?? [];
}

/** `café` gives `cafe`. */
export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

/** `get_pet` gives `getPet`. */
export const camelCase = (snake: string): string => snake.replace(/_(.)/gu, (_, first: string) => first.toUpperCase());
