import { conjuncts, type Schema, type SchemaObject } from '@oas/model';
import { union } from './combine.ts';
import { docOf } from './doc.ts';
import type { Scope } from './scope.ts';
import {
  ANY_OBJECT,
  atom,
  EMPTY_OBJECT,
  type Member,
  NEVER,
  NON_PRIMITIVE,
  PRESENT,
  type Type,
  UNKNOWN,
} from './type.ts';

/** Gives the type of a property or item. */
export type ChildType = (schema: Schema) => Type;

const INHERITED_METHOD = atom('globalThis.Function');

/** A property. An optional `constructor` or `toString` also admits the one that every object inherits. */
export function member(name: string, type: Type, optional: boolean, doc?: Member['doc']): Member {
  const inherited = optional && name !== '__proto__' && name in Object.prototype;
  return { name, type: inherited ? union([type, INHERITED_METHOD]) : type, optional, doc };
}

/** `type: object`. It takes other keys only where the schema speaks of them, so that a mistyped key is an error. */
export function objectType(schema: SchemaObject, scope: Scope, childType: ChildType): Type {
  const { properties = {} } = schema;
  const required = new Set(schema.required);
  const index = indexType(schema, childType);
  const members: Member[] = [];
  const add = (name: string, type: Type, doc?: Member['doc']): void => {
    members.push(member(name, type, !required.has(name), doc));
  };

  for (const name of Object.keys(properties)) {
    const property = properties[name] ?? true;
    if (!scope.hides(name, property)) add(name, childType(property), docOf(property));
  }
  for (const name of required) {
    if (Object.hasOwn(properties, name) || scope.hides(name)) continue;
    add(name, scope.declared.has(name) ? PRESENT : (index ?? UNKNOWN));
  }
  // With nothing but `required`, the document has not listed the properties, so no key can be called a typo.
  const unlisted = members.length > 0 && !schema.properties && scope.declared.size === 0;
  if (members.length > 0) return { kind: 'object', members, index: index ?? (unlisted ? UNKNOWN : undefined) };
  if (index) return { kind: 'object', members, index };
  // Every property is hidden. An index signature would let them back in, here and in all that inherit from this.
  if (Object.keys(properties).length > 0) return NON_PRIMITIVE;
  return (schema.additionalProperties ?? schema.unevaluatedProperties) === false ? EMPTY_OBJECT : ANY_OBJECT;
}

function indexType(schema: SchemaObject, childType: ChildType): Type | undefined {
  const { patternProperties, additionalProperties = schema.unevaluatedProperties } = schema;
  if (!patternProperties && !additionalProperties) return undefined;
  const index = union([...Object.values(patternProperties ?? {}), additionalProperties ?? false].map(childType));
  return index === NEVER ? undefined : index;
}

/** The properties that only `then`, `else` or `dependentSchemas` declare, as optional members. */
export function conditionalProperties(schema: Schema, scope: Scope, childType: ChildType): Type {
  const branches = conditionalBranches(schema);
  if (branches.length === 0) return UNKNOWN;
  const types = new Map<string, Type[]>();
  for (const branch of branches) {
    for (const part of conjuncts(scope.types.definitions, branch)) {
      for (const [name, property] of Object.entries(part.properties ?? {})) {
        if (scope.declared.has(name) || scope.hides(name)) continue;
        // A definition's property could lead back here, so only the branch's own are spelt out.
        types.set(name, [...(types.get(name) ?? []), part === branch ? childType(property) : UNKNOWN]);
      }
    }
  }
  const members = [...types].map(([name, found]) => member(name, union(found), true));
  return members.length > 0
    ? { kind: 'object', members, index: scope.declared.size > 0 ? undefined : UNKNOWN }
    : UNKNOWN;
}

function conditionalBranches(schema: Schema | undefined): Schema[] {
  if (typeof schema !== 'object' || !(schema.if || schema.dependentSchemas || schema.allOf)) return [];
  const own = [schema.then, schema.else, ...Object.values(schema.dependentSchemas ?? {})];
  const branches = own.filter((branch) => branch !== undefined);
  return [...branches, ...[...branches, ...(schema.allOf ?? [])].flatMap(conditionalBranches)];
}
