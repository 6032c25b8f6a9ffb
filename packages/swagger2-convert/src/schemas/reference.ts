import { childPointer, isObject, type JsonObject, valueAt } from '@oas/core';
import type { Conversion } from '../conversion.ts';
import { isExtension, pickFields } from '../fields.ts';
import { lookUp, type Referent } from '../references.ts';

/** The keywords that can stay beside a `$ref` in 3.1, where they take effect, without changing what is valid. */
const HARMLESS_SIBLINGS = new Set(['$ref', 'title', 'description', 'externalDocs']);

/** For each keyword whose subschemas keep their place, how many keys of a pointer lead to one. */
const STEP_LENGTHS = new Map([
  ['properties', 2],
  ['allOf', 2],
  ['items', 1],
  ['additionalProperties', 1],
]);

/** Keys that say where a schema stands rather than what it is, and so make poor names. */
const POSITIONAL_KEY = /^(schema|allOf|items|additionalProperties|\d+)$/;

/** A schema with a `$ref`, whose other keywords 2.0 ignores. */
export function convertReference(conversion: Conversion, schema: JsonObject, ref: string, pointer: string): JsonObject {
  const $ref = newRef(conversion, ref, pointer);
  if (conversion.target === '3.0') return { ...schema, $ref };

  const stays = (key: string): boolean => HARMLESS_SIBLINGS.has(key) || isExtension(key);
  const ignored = pickFields(schema, (key) => !stays(key));
  return { ...pickFields(schema, stays), $ref, ...(Object.keys(ignored).length > 0 && { 'x-ref-siblings': ignored }) };
}

/** The reference to the schema of this name in `components`. */
export function schemaRef(name: string): string {
  return `#/components/schemas/${name}`;
}

/** A reference that does not resolve is left as written, so that a message about it can quote the user's text. */
function newRef(conversion: Conversion, ref: string, pointer: string): string {
  const { source, schemaRefs, names } = conversion;
  const known = schemaRefs.get(ref);
  if (known !== undefined) return known;

  const referent = lookUp(source, ref);
  if (referent) {
    const moved = placeInDefinitions(conversion, referent) ?? hoist(conversion, referent);
    schemaRefs.set(ref, moved);
    return moved;
  }
  if (valueAt(source, ['definitions', ref]) === undefined) return ref;
  conversion.repaired('schema.ref', `${pointer}/$ref`, `"${ref}" is a bare name; it is read as that definition`);
  return schemaRef(names.definitions.of(ref));
}

/** The new reference to a definition, or to a part of one that conversion leaves where it was. */
function placeInDefinitions(conversion: Conversion, { keys }: Referent): string | undefined {
  const [section, name, ...inner] = keys;
  if (section !== 'definitions' || name === undefined) return undefined;

  let schema = valueAt(conversion.source, [section, name]);
  for (let index = 0; index < inner.length; ) {
    const length = STEP_LENGTHS.get(inner[index] ?? '');
    if (!length || !isObject(schema) || schema.$ref !== undefined || schema['x-nullable']) return undefined;
    schema = valueAt(schema, inner.slice(index, index + length));
    index += length;
  }
  // Only what a URI fragment cannot hold is escaped.
  const fragment = childPointer('', ...inner).replace(/[^\w~/.$\u{80}-\u{10ffff}-]/gu, encodeURIComponent);
  return schemaRef(conversion.names.definitions.of(name)) + fragment;
}

function hoist({ hoisted, names }: Conversion, { value, pointer, keys }: Referent): string {
  const wanted = keys.findLast((key) => !POSITIONAL_KEY.test(key)) ?? 'Schema';
  const component = hoisted.get(pointer) ?? { name: names.definitions.claim(wanted), value };
  hoisted.set(pointer, component);
  return schemaRef(component.name);
}
