import { childPointer, isObject, type JsonObject, pointerKeys, valueAt } from '@oas/core';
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
export function dereference({ source, chainEnds }: Conversion, start: Located): Located<JsonObject> | undefined {
  if (isObject(start.value) && start.value.$ref === undefined) return { value: start.value, pointer: start.pointer };

  const refs: unknown[] = [];
  let current: Located | undefined = start;
  while (current && isObject(current.value) && current.value.$ref !== undefined) {
    const ref: unknown = current.value.$ref;
    if (chainEnds.has(ref)) {
      current = chainEnds.get(ref);
    } else {
      // Until its end is known a reference leads nowhere, which is also the answer if the chain comes back to it.
      chainEnds.set(ref, undefined);
      refs.push(ref);
      current = lookUp(source, ref);
    }
  }
  const end = current && isObject(current.value) ? { value: current.value, pointer: current.pointer } : undefined;
  for (const ref of refs) chainEnds.set(ref, end);
  return end;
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
