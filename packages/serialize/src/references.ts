import { SerializeError } from './errors.ts';
import type { Resolve } from './openapi.ts';

/** What a `$ref` points at. The document is trusted to have the right kind of object there. */
export function lookUp<T>(ref: string, resolve: Resolve | undefined): T {
  const target = resolve?.(ref);
  if (target == null) throw new SerializeError(`resolve must find $ref ${ref}`);
  return target as T;
}

/** The object at the end of a chain of Reference Objects. */
export function dereference<T extends object>(object: T | { $ref: string }, resolve?: Resolve, seen: string[] = []): T {
  if (!isReference(object)) return object;
  if (seen.includes(object.$ref)) throw new SerializeError(`$ref ${object.$ref} leads to itself`);
  return dereference(lookUp<T>(object.$ref, resolve), resolve, [...seen, object.$ref]);
}

const isReference = (object: object): object is { $ref: string } => '$ref' in object && typeof object.$ref === 'string';
