import { ownTypes } from '@oas/model';
import type { Resolve, Schema, SchemaObject } from '../openapi.ts';
import { lookUp } from '../references.ts';

/** The schemas that describe one value. */
export interface Gathered {
  /** Those that surely apply, through `$ref` and `allOf`, nearest first. */
  certain: SchemaObject[];
  /** Those that may apply, through `anyOf` and `oneOf`. */
  possible: SchemaObject[];
  types: Set<string>;
}

/** Follows references and composition from these schemas, reaching each schema once. */
export function gather(schemas: readonly (Schema | undefined)[], resolve: Resolve | undefined): Gathered {
  const reached = new Set<SchemaObject>();
  const add = (schema: Schema | undefined): void => {
    if (typeof schema !== 'object' || reached.has(schema)) return;
    reached.add(schema);
    if (schema.$ref !== undefined) add(lookUp<Schema>(schema.$ref, resolve));
    schema.allOf?.forEach(add);
  };
  schemas.forEach(add);
  const certain = [...reached];
  for (const schema of reached) branchesOf(schema).forEach(add);
  const possible = [...reached].slice(certain.length);

  const [nearest, ...others] = certain.map(typesOf).filter((types) => types.length > 0);
  const common = nearest?.filter((type) => others.every((types) => types.includes(type)));
  return { certain, possible, types: new Set(common?.length ? common : (nearest ?? possible.flatMap(typesOf))) };
}

/** The branches of `anyOf` and `oneOf`. */
export const branchesOf = (schema: SchemaObject): Schema[] => [...(schema.anyOf ?? []), ...(schema.oneOf ?? [])];

/** The types of one schema. A document's own may still have `nullable`. */
export const typesOf = (schema: SchemaObject): readonly string[] =>
  schema.type && schema.nullable ? [...ownTypes(schema), 'null'] : ownTypes(schema);
