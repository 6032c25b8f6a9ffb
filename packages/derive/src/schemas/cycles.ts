import { setOwn } from '@oas/core';
import type { Remedy } from '@oas/model';
import { cyclesIn, type Definitions, definitionName, definitionRef, type Schema, type SchemaObject } from '@oas/model';

/** What mending needs from the table. */
export interface CycleHooks {
  freshName(wanted: string): string;
  /** Says what was done to this definition. */
  note(remedy: Remedy, name: string, message: string): void;
}

const CONDITIONALS = ['not', 'if', 'then', 'else', 'dependentSchemas'] as const;
const UNIONS = ['oneOf', 'anyOf'] as const;
type Alternative = (typeof CONDITIONALS)[number] | (typeof UNIONS)[number];

/**
 * Rewrites these definitions so that none applies itself to the same value, which no evaluator could finish.
 * The usual case is a parent whose union lists children that extend it. They come to extend a new `<Parent>Base`,
 * the parent without that union, and nothing is lost. Any other loop is cut, which only ever accepts more.
 */
export function mendCycles(definitions: Definitions, names: Set<string>, hooks: CycleHooks): void {
  const successors = (name: string): string[] => appliedNames(definitions[name]).filter((next) => names.has(next));
  for (const group of cyclesIn(names, successors)) {
    const origins = new Map(group.map((name) => [name, name]));
    splitParents(definitions, origins, hooks);
    cutLoops(definitions, origins, hooks);
  }
}

/** `origins` holds the members of the cycle. It gains each base, with the parent that it came from. */
function splitParents(definitions: Definitions, origins: Map<string, string>, { freshName, note }: CycleHooks): void {
  const members = new Set(origins.keys());
  const baseOf = (name: string): string | undefined => {
    const parent = definitions[name];
    if (typeof parent !== 'object' || !members.has(name)) return undefined;
    const { discriminator: _, ...base } = withoutLoops(parent, UNIONS, members);
    const baseName = freshName(`${name}Base`);
    setOwn<Schema>(definitions, baseName, base);
    origins.set(baseName, name);
    note('repaired', name, `its own alternatives extend it; they extend ${baseName} instead, which lacks the union`);
    return baseName;
  };

  const bases = new Map<string, string | undefined>();
  const parents = new Set([...members].filter((name) => listsAny(definitions[name], members)));
  const redirect = (ref: string): string => {
    const name = definitionName(ref);
    if (parents.has(name) && !bases.has(name)) bases.set(name, baseOf(name));
    return definitionRef(bases.get(name) ?? name);
  };
  for (const [name, origin] of origins) {
    setOwn<Schema>(definitions, name, redirectConjuncts(definitions[name] ?? true, redirect, origin));
  }
}

/** Whether a union that always applies with this schema leads to one of these definitions. */
function listsAny(schema: Schema | undefined, names: Set<string>): boolean {
  if (typeof schema !== 'object') return false;
  return (
    UNIONS.some((keyword) => leadsTo(schema, keyword, names)) ||
    (schema.allOf ?? []).some((part) => listsAny(part, names))
  );
}

/** Redirects what a schema extends, and what the inline branches of its unions extend. */
function redirectConjuncts(schema: Schema, redirect: (ref: string) => string, origin: string): Schema {
  if (typeof schema !== 'object') return schema;
  const copy = { ...schema };
  if (copy.$ref !== undefined) copy.$ref = redirect(copy.$ref);
  if (copy.allOf) copy.allOf = copy.allOf.map((part) => redirectConjuncts(part, redirect, origin));
  for (const keyword of UNIONS) {
    const branches = copy[keyword]?.map((branch) => {
      const extendsParent = typeof branch === 'object' && (branch.allOf || branch.$ref === definitionRef(origin));
      return extendsParent ? redirectConjuncts(branch, redirect, origin) : branch;
    });
    if (branches) copy[keyword] = branches;
  }
  return copy;
}

/** Searches depth first, and takes out each constraint that leads back to a definition on the path. */
function cutLoops(definitions: Definitions, origins: Map<string, string>, { note }: CycleHooks): void {
  const onPath = new Set<string>();
  const seen = new Set<string>();
  const steps = [...origins.keys()].reverse().map((name) => ({ name, leaving: false }));
  for (let step = steps.pop(); step; step = steps.pop()) {
    const { name, leaving } = step;
    if (leaving) onPath.delete(name);
    const schema = definitions[name];
    if (seen.has(name) || typeof schema !== 'object') continue;
    seen.add(name);
    onPath.add(name);
    const loop = appliedNames(schema).find((next) => onPath.has(next));
    if (loop !== undefined) {
      setOwn<Schema>(definitions, name, withoutLoops(schema, [...UNIONS, ...CONDITIONALS], onPath, true));
      const target = origins.get(loop) ?? loop;
      note(
        'loosened',
        origins.get(name) ?? name,
        `leads back to ${target} without consuming data; that part is not checked`,
      );
    }
    steps.push({ name, leaving: true });
    for (const next of appliedNames(definitions[name]))
      if (origins.has(next)) steps.push({ name: next, leaving: false });
  }
}

/** A copy without those of the keywords, here or in an `allOf`, that lead to one of the names. */
function withoutLoops(
  schema: SchemaObject,
  keywords: readonly Alternative[],
  names: Set<string>,
  cutRefs = false,
): SchemaObject {
  const { allOf = [], ...copy } = schema;
  if (cutRefs && copy.$ref !== undefined && names.has(definitionName(copy.$ref))) delete copy.$ref;
  for (const keyword of keywords) if (leadsTo(schema, keyword, names)) delete copy[keyword];
  const parts = allOf
    .map((part) => (typeof part === 'object' ? withoutLoops(part, keywords, names, cutRefs) : part))
    .filter((part) => typeof part !== 'object' || Object.keys(part).length > 0);
  return parts.length > 0 ? { ...copy, allOf: parts } : copy;
}

function leadsTo(schema: SchemaObject, keyword: Alternative, names: Set<string>): boolean {
  return appliedNames({ [keyword]: schema[keyword] }).some((name) => names.has(name));
}

/** The definitions that a schema applies directly to the value that it is given. */
function appliedNames(schema: Schema | undefined, names: string[] = []): string[] {
  if (typeof schema !== 'object') return names;
  if (schema.$ref !== undefined) names.push(definitionName(schema.$ref));
  const { allOf, anyOf, oneOf, dependentSchemas } = schema;
  const dependents = dependentSchemas && Object.values(dependentSchemas);
  for (const parts of [allOf, anyOf, oneOf, dependents, [schema.not, schema.if, schema.then, schema.else]]) {
    if (parts) for (const part of parts) appliedNames(part, names);
  }
  return names;
}
