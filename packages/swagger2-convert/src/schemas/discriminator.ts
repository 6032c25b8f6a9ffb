import { isObject, type JsonObject, valueAt } from '@oas/core';
import { itemsOf } from '../fields.ts';
import { schemaRef } from './reference.ts';

/** A converted schema, with its names in the input and in `components`. */
export interface NamedSchema {
  original: string;
  name: string;
  schema: unknown;
}

/** Extensions by which a schema chooses its own discriminator value. */
const VALUE_EXTENSIONS = ['x-ms-discriminator-value', 'x-discriminator-value'];

/**
 * A discriminator's value is the name of a definition. Where that is not the component's name, the discriminator gets
 * a mapping of its whole family. The schemas are conversion's own copies, so they are edited in place.
 */
export function addDiscriminatorMappings(named: NamedSchema[]): void {
  const bases = named.filter(({ schema }) => isObject(ownKeywords(schema)?.discriminator));
  if (bases.length === 0) return;

  const children = childrenByRef(named);
  for (const base of bases) {
    const family = new Set([base]);
    for (const member of family) for (const child of children.get(schemaRef(member.name)) ?? []) family.add(child);
    const members = [...family];
    const owner = ownKeywords(base.schema);
    if (!isObject(owner?.discriminator) || members.every((member) => tagOf(member) === member.name)) continue;
    const mapping = Object.fromEntries(members.map((member) => [tagOf(member), schemaRef(member.name)]));
    owner.discriminator = { mapping, ...owner.discriminator };
  }
}

function tagOf({ original, schema }: NamedSchema): string {
  const chosen = VALUE_EXTENSIONS.map((extension) => valueAt(schema, [extension]));
  return chosen.find((value) => typeof value === 'string') ?? original;
}

/** A nullable schema that extends another has its keywords in the first branch of a union with null. */
function ownKeywords(schema: unknown): JsonObject | undefined {
  if (!isObject(schema)) return undefined;
  const [branch] = itemsOf(schema.anyOf);
  return schema.discriminator === undefined && isObject(branch) && branch.allOf !== undefined ? branch : schema;
}

function childrenByRef(named: NamedSchema[]): Map<unknown, NamedSchema[]> {
  const children = new Map<unknown, NamedSchema[]>();
  for (const child of named) {
    for (const parent of itemsOf(ownKeywords(child.schema)?.allOf)) {
      const ref = valueAt(parent, ['$ref']);
      const siblings = children.get(ref) ?? [];
      siblings.push(child);
      children.set(ref, siblings);
    }
  }
  return children;
}
