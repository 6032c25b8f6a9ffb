import { isObject, messageOf, OasError } from '@oas/model';
import { parseJson as parseExactly } from '@oas/serialize/json';
import type { Parsed } from '../parsed.ts';
import { findPositions, placeAt } from '../positions.ts';
import { findDuplicates, measureJson, searchJson } from './scan.ts';

/** Parses JSON within the limits. */
export function parseJson(text: string, name: string): Parsed {
  const { keys, longestToken } = measureJson(text, (offset) => placeAt(name, text, offset));
  let data: unknown;
  try {
    data = longestToken < String(Number.MAX_SAFE_INTEGER).length ? JSON.parse(text) : parseExactly(text);
  } catch (error) {
    throw syntaxError(messageOf(error), text, name);
  }
  return {
    data,
    irregularities: countKeys(data) === keys ? [] : findDuplicates(text),
    positionsOf: (pointers) => findPositions(text, pointers, (root) => searchJson(text, root)),
  };
}

function countKeys(value: unknown): number {
  let count = 0;
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === 'object') count += countKeys(item);
  } else if (isObject(value)) {
    for (const key in value) {
      const child = value[key];
      count += typeof child === 'object' ? 1 + countKeys(child) : 1;
    }
  }
  return count;
}

function syntaxError(message: string, text: string, name: string): OasError {
  // The rest of the message quotes the file, which may hold anything.
  const reason = message.replace(/( in JSON)? at position .*|, (\.\.\.)?".*/s, '');
  const at = placeAt(name, text, faultOffset(message, text));
  return new OasError('syntax', `${name} is not valid JSON: ${reason}`, { at });
}

/** V8 gives a position for most faults, but for an unexpected token only the text around it. */
function faultOffset(message: string, text: string): number {
  const position = /at position (\d+)( \(line .*\))?$/.exec(message)?.[1];
  if (position) return Number(position);
  const quoted = /^Unexpected token '(.)', (\.\.\.)?"(.*)"(\.\.\.)? is not valid JSON$/s.exec(message);
  if (!quoted) return text.length;
  const [, token = '', isCutBefore, context = ''] = quoted;
  return text.indexOf(context) + context.indexOf(token, isCutBefore ? 10 : 0);
}
