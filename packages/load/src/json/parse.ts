import { messageOf, OasError, parseJson as parseExactly } from '@oas/core';
import type { Parsed } from '../parsed.ts';
import { findPositions, placeAt } from '../positions.ts';
import { findDuplicates, measureJson, searchJson } from './scan.ts';

/** Parses JSON within the limits. */
export function parseJson(text: string, name: string): Parsed {
  const { values } = measureJson(text, (offset) => placeAt(name, text, offset));
  let data: unknown;
  try {
    data = parseExactly(text);
  } catch (error) {
    throw syntaxError(messageOf(error), text, name);
  }
  return {
    data,
    // A repeated key is the only way for a value to go missing.
    irregularities: 1 + valuesIn(data) === values ? [] : findDuplicates(text),
    positionsOf: (pointers) => findPositions(text, pointers, (root) => searchJson(text, root)),
  };
}

/** How many values this one holds, counted as `measureJson` does. */
function valuesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const children = Array.isArray(value) ? value : Object.values(value);
  let count = Math.max(children.length, 1);
  for (let index = 0; index < children.length; index++) {
    if (typeof children[index] === 'object') count += valuesIn(children[index]);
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
