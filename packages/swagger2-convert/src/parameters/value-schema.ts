import { isObject, type JsonObject } from '@oas/core';
import type { Conversion, Located } from '../conversion.ts';
import { pickFields } from '../fields.ts';
import { convertSchema } from '../schemas/schema.ts';

/** The fields of a 2.0 parameter or header that belong in its 3.x schema. */
const SCHEMA_FIELDS = new Set([
  ...['type', 'format', 'items', 'default', 'enum', 'x-nullable'],
  ...['maximum', 'exclusiveMaximum', 'minimum', 'exclusiveMinimum', 'multipleOf'],
  ...['maxLength', 'minLength', 'pattern', 'maxItems', 'minItems', 'uniqueItems'],
]);

/** An extension such as `x-enum-varnames` goes where `enum` goes. */
const isSchemaField = (key: string): boolean => SCHEMA_FIELDS.has(key) || key.startsWith('x-enum-');

/** Whether a field of a parameter or header is about its value, and so has no place of its own in 3.x. */
export function describesValue(key: string): boolean {
  return isSchemaField(key) || key === 'collectionFormat' || key === 'schema';
}

/** The schema of a parameter or header that has its type inline. */
export function valueSchema(conversion: Conversion, { value, pointer }: Located<JsonObject>): unknown {
  const inline = pickFields(value, isSchemaField);
  if (!isObject(value.schema)) return convertSchema(conversion, inline, pointer);

  const at = `${pointer}/schema`;
  if (value.type !== undefined) {
    conversion.repaired('parameter.schema', at, 'only a body parameter may have a schema; its own type is used');
    return convertSchema(conversion, inline, pointer);
  }
  conversion.repaired('parameter.schema', at, 'only a body parameter may have a schema; it is read as in OpenAPI 3');
  return convertSchema(conversion, { ...inline, ...value.schema }, at);
}
