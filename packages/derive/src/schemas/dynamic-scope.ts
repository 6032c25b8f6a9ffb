import { isObject } from '@oas/core';
import type { SchemaSource } from './source.ts';

/** The pointer that each dynamic anchor is bound to: the outermost resource that declares a name wins. */
export type DynamicScope = ReadonlyMap<string, string>;

/** The scope before any resource is entered. */
export const EMPTY_SCOPE: DynamicScope = new Map();

/** The scope once evaluation has come to this pointer. It is the same object if nothing new is bound. */
export function enterScope(source: SchemaSource, scope: DynamicScope, pointer: string): DynamicScope {
  const { scopes } = source.bundle;
  if (scopes.dynamicRefs.size === 0) return scope;
  const entered = new Map([...scopes.resourceAt(pointer).dynamicAnchors, ...scope]);
  return entered.size === scope.size ? scope : entered;
}

/**
 * Makes a function that tells apart the uses of a schema that a dynamic scope can make differ.
 * It gives the bindings that entering the schema afresh would not make; with none, the plain definition serves.
 */
export function createBindingFinder(source: SchemaSource): (pointer: string, scope: DynamicScope) => DynamicScope {
  const staticValues = new Set<unknown>();

  // Data is searched as if it were schema, which at worst makes a copy that was not needed.
  const reachesDynamicRef = (start: unknown): boolean => {
    const seen = new Set([start]);
    for (const value of seen) {
      if (typeof value !== 'object' || value === null || staticValues.has(value)) continue;
      if (isObject(value) && (value.$dynamicRef !== undefined || value.$recursiveRef !== undefined)) return true;
      for (const child of Object.values(value)) seen.add(child);
      seen.add(source.referent(value)?.value);
    }
    for (const value of seen) staticValues.add(value);
    return false;
  };

  return (pointer, scope) => {
    if (scope.size === 0) return scope;
    const own = enterScope(source, EMPTY_SCOPE, pointer);
    const bindings = [...scope].filter(([name, target]) => own.get(name) !== target);
    if (bindings.length === 0 || !reachesDynamicRef(source.at(pointer))) return EMPTY_SCOPE;
    return new Map(bindings.sort(([a], [b]) => (a < b ? -1 : 1)));
  };
}
