import { parseJson as parseExactly, parseGivenJson, placeAt } from '@oas/core';
import type { Parsed } from '../parsed.ts';
import { findPositions } from '../positions.ts';
import { findDuplicates, measureJson, searchJson } from './scan.ts';

/** Parses JSON within the limits. */
export function parseJson(text: string, name: string): Parsed {
  const { values } = measureJson(text, (offset) => placeAt(name, text, offset));
  const data = parseGivenJson(text, name, parseExactly);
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
