import { childPointer } from '@oas/model';
import { JSONPathEnvironment, type JSONValue } from 'json-p3';
import { LOAD_LIMITS } from '../limits.ts';
import type { Path } from './editor.ts';

const jsonPath = new JSONPathEnvironment({ maxRecursionDepth: LOAD_LIMITS.nesting + 2 });

/** The paths of the nodes that a JSONPath expression selects, each once. Throws if the expression is not valid. */
export function select(root: unknown, expression: string): Path[] {
  const paths = new Map<string, Path>();
  for (const { location } of jsonPath.lazyQuery(expression, isJson(root) ? root : null)) {
    paths.set(childPointer('', ...location), location.map(String));
  }
  return [...paths.values()];
}

/** Whatever was parsed is JSON. */
function isJson(value: unknown): value is JSONValue {
  return value !== undefined;
}
