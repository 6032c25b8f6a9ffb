import { childPointer, isObject } from '@oas/core';
import { type Assertion, failuresOf, gather } from '../checking/assertion.ts';
import type { Check, Hidden, SchemaCompiler } from '../checking/check.ts';
import { unknownProperty } from '../checking/messages.ts';
import { schemasOfProperty } from '../checking/objects.ts';
import { readSchema } from '../reading/readers.ts';
import { definitionAt } from '../schema/definitions.ts';
import type { Keyword } from '../schema/keyword.ts';
import type { Schema, SchemaObject } from '../schema/types.ts';

/** JSON Schema Core, section 11.2. */
export const unevaluatedItemsKeyword: Keyword<'unevaluatedItems'> = {
  name: 'unevaluatedItems',
  construct: 'schema.unevaluated-items',
  since: 2019,
  read: readSchema,
};

/** JSON Schema Core, section 11.3. */
export const unevaluatedPropertiesKeyword: Keyword<'unevaluatedProperties'> = {
  name: 'unevaluatedProperties',
  construct: 'schema.unevaluated-properties',
  since: 2019,
  read: readSchema,
};

/** Validates `unevaluatedItems` and `unevaluatedProperties`. */
export const unevaluatedCheck: Check = {
  keywords: ['unevaluatedItems', 'unevaluatedProperties'],
  stage: 'whole',
  enclose: (whole, parts, compiler, hidden) =>
    parts.reduce((others, part) => withUnevaluated(others, part, compiler, hidden), whole),
};

/**
 * Adds `unevaluatedProperties` and `unevaluatedItems` to the assertion of a schema's other keywords.
 * What was evaluated is worked out afterwards, so that no other schema pays for keeping track.
 */
function withUnevaluated(others: Assertion, schema: SchemaObject, compiler: SchemaCompiler, hidden: Hidden): Assertion {
  if (schema.unevaluatedProperties === undefined && schema.unevaluatedItems === undefined) return others;

  const leftOver = (value: unknown): { rest: Assertion; entries: [string | number, unknown][] } => {
    const keyword = Array.isArray(value) ? 'unevaluatedItems' : 'unevaluatedProperties';
    const rest = compiler.compile(schema[keyword] ?? true);
    if (schema[keyword] === undefined || !(Array.isArray(value) || isObject(value))) return { rest, entries: [] };
    const applied = appliedSchemas(schema, value, compiler, hidden);
    if (applied.some((part) => part !== schema && part[keyword] !== undefined)) return { rest, entries: [] };
    const entries = Array.isArray(value)
      ? [...value.entries()].filter(([index, item]) => !applied.some((part) => coversItem(part, index, item, compiler)))
      : Object.entries(value).filter(
          ([name]) => !applied.some((part) => schemasOfProperty(part, name, compiler).length > 0),
        );
    return { rest, entries };
  };

  return {
    holds(value) {
      if (!others.holds(value)) return false;
      const { rest, entries } = leftOver(value);
      return entries.every(([, child]) => rest.holds(child));
    },
    explain(value) {
      // A union that fails evaluates nothing, and every property would then look unknown.
      if (!others.holds(value)) return others.explain(value);
      const { rest, entries } = leftOver(value);
      const known = appliedSchemas(schema, value, compiler, hidden).flatMap((part) =>
        Object.keys(part.properties ?? {}),
      );
      return gather(entries, ([key, child]) =>
        typeof key === 'string' && schema.unevaluatedProperties === false
          ? [unknownProperty(key, known)]
          : failuresOf(rest, child, childPointer('', key)),
      );
    },
  };
}

/** The schema, and those that it applies to the same value and whose annotations count (Core, section 11). */
function appliedSchemas(
  schema: SchemaObject,
  value: unknown,
  compiler: SchemaCompiler,
  hidden: Hidden,
): SchemaObject[] {
  const applied = new Set([schema]);
  const add = (part: Schema | undefined): void => {
    if (typeof part === 'object') applied.add(part);
  };
  for (const part of applied) {
    const { $ref, allOf = [], anyOf = [], oneOf = [], dependentSchemas = {} } = part;
    if ($ref !== undefined) add(definitionAt(compiler.definitions, $ref));
    allOf.forEach(add);
    for (const branch of [...anyOf, ...oneOf]) if (compiler.compile(branch, hidden).holds(value)) add(branch);
    for (const [name, dependent] of Object.entries(dependentSchemas)) {
      if (isObject(value) && Object.hasOwn(value, name)) add(dependent);
    }
    if (part.if === undefined) continue;
    (compiler.condition.compile(part.if).holds(value) ? [part.if, part.then] : [part.else]).forEach(add);
  }
  return [...applied];
}

function coversItem(
  { items, prefixItems = [], contains }: SchemaObject,
  index: number,
  item: unknown,
  compiler: SchemaCompiler,
): boolean {
  if (items !== undefined || index < prefixItems.length) return true;
  return contains !== undefined && compiler.compile(contains).holds(item);
}
