import { childPointer, isObject } from '@oas/core';
import { definitionAt, type Schema, type SchemaObject } from '@oas/model';
import { unknownProperty } from '../messages.ts';
import { failuresOf, gather, type Rule } from '../rule.ts';
import type { Hidden, View } from '../view.ts';
import { propertySchemas } from './objects.ts';

/**
 * Adds `unevaluatedProperties` and `unevaluatedItems` to the rule of a schema's other keywords.
 * What was evaluated is worked out afterwards, so that no other schema pays for keeping track.
 */
export function withUnevaluated(others: Rule, schema: SchemaObject, view: View, hidden: Hidden): Rule {
  if (schema.unevaluatedProperties === undefined && schema.unevaluatedItems === undefined) return others;

  const leftOver = (value: unknown): { rule: Rule; entries: [string | number, unknown][] } => {
    const keyword = Array.isArray(value) ? 'unevaluatedItems' : 'unevaluatedProperties';
    const rule = view.ruleFor(schema[keyword] ?? true);
    if (schema[keyword] === undefined || !(Array.isArray(value) || isObject(value))) return { rule, entries: [] };
    const applied = appliedSchemas(schema, value, view, hidden);
    if (applied.some((part) => part !== schema && part[keyword] !== undefined)) return { rule, entries: [] };
    const entries = Array.isArray(value)
      ? [...value.entries()].filter(([index, item]) => !applied.some((part) => coversItem(part, index, item, view)))
      : Object.entries(value).filter(([name]) => !applied.some((part) => propertySchemas(part, name, view).length > 0));
    return { rule, entries };
  };

  return {
    holds(value) {
      if (!others.holds(value)) return false;
      const { rule, entries } = leftOver(value);
      return entries.every(([, child]) => rule.holds(child));
    },
    explain(value) {
      // A union that fails evaluates nothing, and every property would then look unknown.
      if (!others.holds(value)) return others.explain(value);
      const { rule, entries } = leftOver(value);
      const known = appliedSchemas(schema, value, view, hidden).flatMap((part) => Object.keys(part.properties ?? {}));
      return gather(entries, ([key, child]) =>
        typeof key === 'string' && schema.unevaluatedProperties === false
          ? [unknownProperty(key, known)]
          : failuresOf(rule, child, childPointer('', key)),
      );
    },
  };
}

/** The schema, and those that it applies to the same value and whose annotations count (Core, section 11). */
function appliedSchemas(schema: SchemaObject, value: unknown, view: View, hidden: Hidden): SchemaObject[] {
  const applied = new Set([schema]);
  const add = (part: Schema | undefined): void => {
    if (typeof part === 'object') applied.add(part);
  };
  for (const part of applied) {
    const { $ref, allOf = [], anyOf = [], oneOf = [], dependentSchemas = {} } = part;
    if ($ref !== undefined) add(definitionAt(view.definitions, $ref));
    allOf.forEach(add);
    for (const branch of [...anyOf, ...oneOf]) if (view.ruleFor(branch, hidden).holds(value)) add(branch);
    for (const [name, dependent] of Object.entries(dependentSchemas)) {
      if (isObject(value) && Object.hasOwn(value, name)) add(dependent);
    }
    if (part.if === undefined) continue;
    (view.condition.ruleFor(part.if).holds(value) ? [part.if, part.then] : [part.else]).forEach(add);
  }
  return [...applied];
}

function coversItem(
  { items, prefixItems = [], contains }: SchemaObject,
  index: number,
  item: unknown,
  view: View,
): boolean {
  if (items !== undefined || index < prefixItems.length) return true;
  return contains !== undefined && view.ruleFor(contains).holds(item);
}
