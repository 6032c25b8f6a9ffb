import { cyclesIn, type Definitions, definitionAt, definitionRef, type Schema, type SchemaObject } from '@oas/model';
import { targetsOf } from './survey.ts';

// OpenAPI's polymorphism is circular: `Pet` is one of `Cat` and `Dog`, and `Cat` is all of `Pet` and more. TypeScript
// refuses such aliases, so the parent is printed twice: `PetBase` is what children inherit, and `Pet` is their union.

/** Whether a schema's discriminator alone names its children, with no `oneOf` or `anyOf`. */
export function isDiscriminatedParent(schema: Schema | undefined): schema is SchemaObject {
  if (typeof schema !== 'object' || !schema.discriminator || schema.oneOf || schema.anyOf) return false;
  return targetsOf(schema.discriminator).length > 0;
}

/** Whether a schema lists alternatives, itself or in an inline `allOf` member. */
export function hasAlternatives(schema: Schema | undefined): boolean {
  if (typeof schema !== 'object') return false;
  return Boolean(schema.oneOf ?? schema.anyOf ?? schema.allOf?.some(hasAlternatives)) || isDiscriminatedParent(schema);
}

/** A schema without its alternatives: what its children inherit. */
export function baseOf(schema: Schema): Schema {
  if (typeof schema === 'boolean') return schema;
  const { oneOf: _oneOf, anyOf: _anyOf, discriminator: _discriminator, ...base } = schema;
  return base.allOf ? { ...base, allOf: base.allOf.map(baseOf) } : base;
}

/** Tells whether two definitions, given by `$ref`, each include the other with no property or item in between. */
export function kinship(definitions: Definitions): (one: string, other: string) => boolean {
  const cycles = cyclesIn(Object.keys(definitions).map(definitionRef), (ref) => {
    const schema = definitionAt(definitions, ref) ?? true;
    const children = isDiscriminatedParent(schema) && schema.discriminator ? targetsOf(schema.discriminator) : [];
    return [...directRefs(schema), ...children];
  });
  const cycleOf = new Map(cycles.flatMap((cycle) => cycle.map((ref) => [ref, cycle])));
  return (one, other) => one === other || (cycleOf.has(one) && cycleOf.get(one) === cycleOf.get(other));
}

function directRefs(schema: Schema): string[] {
  if (typeof schema === 'boolean') return [];
  const { $ref, allOf, oneOf, anyOf } = schema;
  const nested = (allOf ?? oneOf ?? anyOf) ? [allOf ?? [], oneOf ?? [], anyOf ?? []].flat().flatMap(directRefs) : [];
  return $ref === undefined ? nested : [$ref, ...nested];
}
