import { conjuncts } from './definitions.ts';
import { ownTypes, statedTypes } from './own-types.ts';
import type { Definitions, Schema, SchemaObject, SchemaType } from './types.ts';

/** Undefined when any type fits. */
type Types = readonly SchemaType[] | undefined;

/** Unions within unions are followed this far; past it any type fits. */
const MAX_UNION_DEPTH = 32;

/** The alternatives of a schema's `oneOf`, and of its `anyOf`. */
export const unionsOf = ({ oneOf, anyOf }: SchemaObject): Schema[][] =>
  [oneOf, anyOf].filter((union) => union !== undefined);

/** Every schema that may describe a value: through `$ref` and `allOf`, and in each alternative. */
export function possibleSchemas(definitions: Definitions, schemas: (Schema | undefined)[]): SchemaObject[] {
  const found = new Set<SchemaObject>();
  const add = (schema: Schema | undefined): void => {
    for (const part of conjuncts(definitions, schema)) found.add(part);
  };
  schemas.forEach(add);
  for (const { oneOf, anyOf } of found) {
    oneOf?.forEach(add);
    anyOf?.forEach(add);
  }
  return [...found];
}

/**
 * Makes a function that gives the types of a value to which some schemas apply together, as `conjuncts` lists them.
 * `partsOf` lists them for a branch of a union. What is stated comes first: `required` beside `type: [object, null]`
 * does not rule out null.
 */
export function typeFinder(partsOf: (schema: Schema) => SchemaObject[]): (parts: SchemaObject[]) => Types {
  const stated = overUnions(partsOf, (parts, ofUnions) =>
    common([...parts.map(statedTypes).filter(isSaid), ...ofUnions]),
  );
  const meant = overUnions(
    partsOf,
    (parts, ofUnions) => stated(parts) ?? common(ofUnions) ?? parts.map(ownTypes).find(isSaid),
  );
  return (parts) => stated(parts) ?? meant(parts);
}

/** Applies `decide` to some parts and the types of their unions, each of which is worked out once in the same way. */
function overUnions(
  partsOf: (schema: Schema) => SchemaObject[],
  decide: (parts: SchemaObject[], ofUnions: Types[]) => Types,
): (parts: SchemaObject[]) => Types {
  const known = new WeakMap<Schema[], Types>();
  const ofParts = (parts: SchemaObject[], depth = 0): Types =>
    decide(
      parts,
      parts.flatMap(unionsOf).map((union) => ofUnion(union, depth)),
    );
  function ofUnion(union: Schema[], depth: number): Types {
    if (known.has(union) || depth > MAX_UNION_DEPTH) return known.get(union);
    // A union that is met again within itself adds no constraint.
    known.set(union, undefined);
    const branches = union.map((branch) => ofParts(partsOf(branch), depth + 1));
    known.set(union, branches.every((types) => types !== undefined) ? [...new Set(branches.flat())] : undefined);
    return known.get(union);
  }
  return ofParts;
}

const isSaid = (types: readonly SchemaType[]): boolean => types.length > 0;

function common(all: Types[]): Types {
  const lists = all.filter((types) => types !== undefined);
  const fits = (type: SchemaType): boolean =>
    lists.every((types) => types.includes(type) || (type === 'integer' && types.includes('number')));
  return lists.length > 1 ? [...new Set(lists.flat())].filter(fits) : lists[0];
}
