import { childPointer, isObject, nearest, pointerKeys, valueAt } from '@oas/model';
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

/** Follows Reference Objects from `value`, which stands at `pointer`. Any other value is returned as it is. */
export function deref(document: unknown, value: unknown, pointer: string): Dereferenced {
  let current: Located = { value, pointer };
  let passed: Set<string> | undefined;
  while (isObject(current.value) && typeof current.value.$ref === 'string') {
    const ref = current.value.$ref;
    const target = lookUp(document, ref);
    passed ??= new Set();
    if (!target || passed.has(ref)) return { value: undefined, pointer: current.pointer, broken: ref };
    passed.add(ref);
    current = target;
  }
  return current;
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
  const value = valueAt(document, pointerKeys(pointer));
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
