import { childPointer } from '@oas/core';
import { JSONPathEnvironment, type JSONValue } from 'json-p3';
import { LOAD_LIMITS } from '../limits.ts';
import type { Path } from './editor.ts';
import { createMeters } from './meter.ts';
import { patternFunctions } from './patterns.ts';

/** A long expression can do much between two reads of the document, so each read costs it more. */
const CHARACTERS_PER_STEP = 500;

/**
 * The paths of the nodes that a JSONPath expression selects, each once. Throws if the expression is not valid, and
 * throws `refusal` if it takes too many steps.
 */
export type Select = (expression: string, refusal: () => Error) => Path[];

/** Makes the function that selects in a document, as the document is when it is called. */
export function createSelect(root: unknown): Select {
  const jsonPath = new JSONPathEnvironment({ maxRecursionDepth: LOAD_LIMITS.nesting + 2 });
  const startMeter = createMeters();
  return (expression, refusal) => {
    const meter = startMeter(1 + expression.length / CHARACTERS_PER_STEP, refusal);
    for (const [name, filter] of Object.entries(patternFunctions(meter))) jsonPath.functionRegister.set(name, filter);
    const data = meter.watch(root);
    const paths = new Map<string, Path>();
    for (const { location } of jsonPath.lazyQuery(expression, isJson(data) ? data : null)) {
      meter.spend(location.length);
      paths.set(childPointer('', ...location), location.map(String));
    }
    return [...paths.values()];
  };
}

/** Whatever was parsed is JSON. */
function isJson(value: unknown): value is JSONValue {
  return value !== undefined;
}
