import { childPointer } from '@oas/model';
import { exec, type JsonValue } from 'jsonpath-rfc9535';
import type { Path } from './editor.ts';

/** The paths of the nodes that a JSONPath expression selects, each once. Throws if the expression is not valid. */
export function select(root: unknown, expression: string): Path[] {
  const paths = new Map<string, Path>();
  if (!isJson(root)) return [];
  exec(root, expression, (_, steps) => {
    const path = steps.map((step) => (typeof step === 'number' ? String(step) : unescapeName(step)));
    paths.set(childPointer('', ...path), path);
  });
  return [...paths.values()];
}

/** Whatever was parsed is JSON. */
function isJson(value: unknown): value is JsonValue {
  return value !== undefined;
}

/** The library gives names as they stand in a Normalized Path (RFC 9535, section 2.7). */
function unescapeName(name: string): string {
  if (!name.includes('\\')) return name;
  return name.replace(/\\(u[\da-f]{4}|.)/gi, (sequence) => (sequence === "\\'" ? "'" : JSON.parse(`"${sequence}"`)));
}
