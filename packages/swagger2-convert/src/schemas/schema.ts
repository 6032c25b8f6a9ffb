import { childPointer, isObject, type JsonObject, setOwn } from '@oas/core';
import type { Conversion } from '../conversion.ts';
import { mapFields } from '../fields.ts';
import { upgradeKeywords } from './keywords-3-1.ts';
import { allowNull } from './nullable.ts';
import { convertReference } from './reference.ts';
import { convertTuple, convertType } from './type.ts';

/** Far deeper than any real schema, and well within the call stack. */
const MAX_DEPTH = 500;

/** Keywords whose value is a schema or a list of them, and a map of them. Real documents use all of draft 4. */
const SCHEMA_KEYWORDS = ['items', 'additionalProperties', 'allOf', 'anyOf', 'oneOf', 'not', 'additionalItems'];
const MAP_KEYWORDS = ['properties', 'patternProperties', 'definitions', 'dependencies'];

const PLAIN_TYPES = new Set<unknown>(['string', 'integer', 'number', 'boolean']);
const PLAIN_KEYWORDS = new Set(['type', 'format', 'title', 'description', 'enum', 'default', 'uniqueItems']);

/** A Schema Object or Items Object. A value that is neither is returned as it is. */
export function convertSchema(conversion: Conversion, schema: unknown, pointer: string, depth = 0): unknown {
  if (!isObject(schema)) return schema;
  if (isPlain(conversion, schema)) return conversion.from(pointer, schema);
  const known = conversion.schemas.get(schema);
  if (known) return known;
  if (depth > MAX_DEPTH) throw new RangeError(`a schema is nested past the limit of ${MAX_DEPTH} levels`);

  const converted =
    typeof schema.$ref === 'string'
      ? convertReference(conversion, schema, schema.$ref, pointer)
      : convertKeywords(conversion, schema, pointer, depth);
  const result = schema['x-nullable'] === true ? allowNull(conversion, converted, pointer) : converted;
  conversion.schemas.set(schema, result);
  return conversion.from(pointer, result);
}

/** Most schemas of a large document are scalars that 3.0 writes just as 2.0 does, and so need no copy. */
function isPlain({ target }: Conversion, schema: JsonObject): boolean {
  if (target !== '3.0' || !PLAIN_TYPES.has(schema.type)) return false;
  for (const keyword in schema) if (!PLAIN_KEYWORDS.has(keyword)) return false;
  return true;
}

function convertKeywords(conversion: Conversion, schema: JsonObject, pointer: string, depth: number): JsonObject {
  const convertChild = (child: unknown, at: string): unknown => convertSchema(conversion, child, at, depth + 1);
  const converted: JsonObject = {};
  for (const keyword in schema) {
    let value = schema[keyword];
    // The parameter that owns an Items Object says how it is written.
    if (keyword === 'collectionFormat') continue;
    if (keyword === 'discriminator' && typeof value === 'string') {
      value = { propertyName: value };
    } else if (SCHEMA_KEYWORDS.includes(keyword)) {
      value = Array.isArray(value)
        ? value.map((child, index) => convertChild(child, `${pointer}/${keyword}/${index}`))
        : convertChild(value, `${pointer}/${keyword}`);
    } else if (MAP_KEYWORDS.includes(keyword) && isObject(value)) {
      value = mapFields(value, (child, name) => convertChild(child, childPointer(`${pointer}/${keyword}`, name)));
    }
    setOwn(converted, keyword, value);
  }

  convertType(conversion.target, converted);
  convertTuple(conversion, converted, pointer);
  if (conversion.target === '3.1') upgradeKeywords(converted);
  return converted;
}
