import { OasError } from '@oas/core';
import { InvalidArgumentError } from 'commander';

/** Reads a number that is not negative. */
export function parseAmount(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number, 0 or more.');
}

/** Reads a whole number that is not negative. */
export function parseCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 0 or more.');
}

/** Gathers a repeatable option. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Gathers a repeatable `NAME=VALUE` option. Its error does not repeat the argument, which may be a secret. */
export function collectPairs(
  flag: string,
  separator = /=/,
): (pair: string, earlier?: Record<string, string>) => Record<string, string> {
  return (pair, earlier) => {
    const match = separator.exec(pair);
    if (!match?.index) throw new OasError('usage', `${flag} takes NAME=VALUE`);
    return { ...earlier, [pair.slice(0, match.index)]: pair.slice(match.index + match[0].length) };
  };
}

/** Gathers headers, written `NAME=VALUE` or, as for curl, `NAME: VALUE`. */
export const collectHeaders = (flag: string): ReturnType<typeof collectPairs> => collectPairs(flag, /=|: */);
