import { parseJson, stringifyJson } from '@oas/core';
import { measureJson } from './json/scan.ts';
import { checkLimit } from './limits.ts';

/** Copies a value that will stand `depth` levels down. `at` names the place in a refusal. */
export type Copier = (value: unknown, depth: number, at: () => string) => unknown;

/** Makes copies within one budget, since a few lines of aliases or overlay actions can ask for billions. */
export function createCopier(): Copier {
  let characters = 0;
  let values = 0;
  return (value, depth, at) => {
    const json = stringifyJson(value);
    const measure = measureJson(json, at);
    characters += json.length;
    values += measure.values;
    checkLimit('copiedCharacters', characters, at);
    checkLimit('copiedValues', values, at);
    checkLimit('nesting', depth + measure.depth, at);
    return parseJson(json);
  };
}
