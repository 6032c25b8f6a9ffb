import { childPointer, isObject, type JsonObject, pointerKeys, valueAt } from '@oas/model';
import type { Conversion, Located } from './conversion.ts';

/** What a `$ref` points to. */
export interface Referent extends Located {
  keys: string[];
}

/** The target of a local reference; undefined for one that dangles or leads out of the document. */
export function lookUp(source: JsonObject, ref: unknown): Referent | undefined {
  if (typeof ref !== 'string' || !ref.startsWith('#/')) return undefined;
  // The pointer should be percent-encoded, but real documents also write a name such as `100%` as it is.
  return referentAt(source, percentDecoded(ref)) ?? referentAt(source, ref);
}

/** The object at the end of a chain of Reference Objects; undefined if the chain breaks or loops. */
export function dereference(source: JsonObject, start: Located): Located<JsonObject> | undefined {
  let visited: Set<unknown> | undefined;
  let current: Located | undefined = start;
  while (current && isObject(current.value) && !visited?.has(current.value)) {
    if (current.value.$ref === undefined) return { value: current.value, pointer: current.pointer };
    visited ??= new Set();
    visited.add(current.value);
    current = lookUp(source, current.value.$ref);
  }
  return undefined;
}

const SECTION_OF = { parameters: 'parameters', requestBodies: 'parameters', responses: 'responses' } as const;

/** The new form of a reference to a shared parameter or response. Any other value has none, and is written in place. */
export function componentReference(
  conversion: Conversion,
  { value, pointer }: Located,
  kind: keyof typeof SECTION_OF,
): JsonObject | undefined {
  if (!isObject(value) || value.$ref === undefined) return undefined;
  const [section, name, deeper] = lookUp(conversion.source, value.$ref)?.keys ?? [];
  if (section !== SECTION_OF[kind] || name === undefined || deeper !== undefined) return undefined;
  const $ref = `#/components/${kind}/${conversion.names[SECTION_OF[kind]].of(name)}`;
  return conversion.from(pointer, { $ref });
}

function referentAt(source: JsonObject, ref: string): Referent | undefined {
  const keys = pointerKeys(ref.slice(1));
  const value = valueAt(source, keys);
  return value === undefined ? undefined : { value, keys, pointer: childPointer('', ...keys) };
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
