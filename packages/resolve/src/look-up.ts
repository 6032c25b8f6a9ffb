import { childPointer, isObject, type JsonObject, nearest, pointerKeys, valueAt } from '@oas/core';
import type { Located, ResolvedDocument } from './types.ts';
import { decodeFragment } from './uri.ts';

/** The end of a chain of Reference Objects. */
export interface Dereferenced extends Located {
  /** The `$ref` that leads nowhere or in a circle. `pointer` is then that Reference Object's, and `value` undefined. */
  broken?: string;
}

/** The target of a local reference such as `#/components/schemas/Pet`, or undefined if there is none. */
export function lookUp(document: unknown, ref: string): Located | undefined {
  if (ref !== '#' && !ref.startsWith('#/')) return undefined;
  // A bare `%` in a name is a common slip, so the text as written is tried too.
  return locate(document, decodeFragment(ref.slice(1))) ?? locate(document, ref.slice(1));
}

/** Where each reference of a document ends. Without it, many uses of one long chain would cost quadratic time. */
const chainEnds = new WeakMap<JsonObject, Map<string, Dereferenced>>();

/**
 * Follows Reference Objects from `value`, which stands at `pointer`. Any other value is returned as it is.
 * Chains are remembered, so `document` must not change between calls.
 */
export function deref(document: JsonObject, value: unknown, pointer: string): Dereferenced {
  const ref = refOf(value);
  if (ref === undefined) return { value, pointer };
  const ends = chainEnds.get(document) ?? new Map<string, Dereferenced>();
  chainEnds.set(document, ends);
  return ends.get(ref) ?? followChain(document, ref, pointer, ends);
}

function followChain(
  document: JsonObject,
  first: string,
  pointer: string,
  ends: Map<string, Dereferenced>,
): Dereferenced {
  const passed = new Set<string>();
  let end: Dereferenced = { value: undefined, pointer };
  for (let ref: string | undefined = first; ref !== undefined; ref = refOf(end.value)) {
    const next: Dereferenced | undefined = passed.has(ref) ? undefined : (ends.get(ref) ?? lookUp(document, ref));
    if (next) passed.add(ref);
    end = next ?? { value: undefined, pointer: end.pointer, broken: ref };
  }
  for (const ref of passed) ends.set(ref, end);
  return end;
}

function refOf(value: unknown): string | undefined {
  return isObject(value) && typeof value.$ref === 'string' ? value.$ref : undefined;
}

/** Says why a reference that {@link lookUp} or {@link deref} could not follow leads nowhere. */
export function whyUnresolved(bundle: Pick<ResolvedDocument, 'document' | 'unresolved'>, ref: string): string {
  const reason = bundle.unresolved.get(ref);
  if (reason !== undefined) return reason;
  return lookUp(bundle.document, ref) ? `$ref leads in a circle: ${ref}` : notFound(ref, bundle.document);
}

/** The message for a reference whose fragment names nothing in `root`, with the likeliest correction. */
export function notFound(ref: string, root: unknown): string {
  const hash = ref.indexOf('#');
  const pointer = hash < 0 ? undefined : nearestPointer(root, decodeFragment(ref.slice(hash + 1)));
  const suggestion = pointer ? `; did you mean ${ref.slice(0, hash)}#${pointer}?` : '';
  return `$ref target not found: ${ref}${suggestion}`;
}

function locate(document: unknown, pointer: string): Located | undefined {
  const keys = pointerKeys(pointer);
  const isArrayLength = keys.at(-1) === 'length' && Array.isArray(valueAt(document, keys.slice(0, -1)));
  const value = isArrayLength ? undefined : valueAt(document, keys);
  return value === undefined ? undefined : { value, pointer };
}

function nearestPointer(root: unknown, wanted: string): string | undefined {
  let value = root;
  let pointer = '';
  for (const key of pointerKeys(wanted)) {
    const found = valueAt(value, [key]) === undefined ? isObject(value) && nearest(key, Object.keys(value)) : key;
    if (typeof found !== 'string') return undefined;
    value = valueAt(value, [found]);
    pointer = childPointer(pointer, found);
  }
  return pointer;
}
