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

/** The JSON type of a value. */
export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (typeof value === 'bigint' || value instanceof Number) return 'number';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** Documents often leave out `type` where other keywords make the intent plain. */
export function typesOf(schema: SchemaObject): string[] {
  if (schema.type) return [schema.type, schema.nullable ? 'null' : []].flat();
  if (schema.properties) return ['object'];
  if (schema.items || schema.prefixItems) return ['array'];
  return schema.const === undefined ? (schema.enum ?? []).map(typeOf) : [typeOf(schema.const)];
}
