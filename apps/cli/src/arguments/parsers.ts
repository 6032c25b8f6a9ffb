import { wordsOf } from '@oas/core';
import { InvalidArgumentError } from 'commander';

/** Reads `--id`. */
export function parseId(id: string): string {
  if (/^[a-z][a-z0-9_]*$/.test(id)) return id;
  const words = wordsOf(id)
    .join('_')
    .match(/[a-z][a-z0-9]*/g);
  const suggestion = words ? ` Try ${words.join('_')}.` : '';
  throw new InvalidArgumentError(`An id is a lower-case letter, then lower-case letters, digits or _.${suggestion}`);
}

/** Gathers `[SCHEME=]PREFIX`. A prefix with no scheme is kept under the empty name, and is for the default scheme. */
export function collectPrefixes(value: string, earlier?: Record<string, string>): Record<string, string> {
  const [, scheme = '', prefix = value] = /^([^=]+)=(.+)$/s.exec(value) ?? [];
  return { ...earlier, [scheme]: prefix };
}
