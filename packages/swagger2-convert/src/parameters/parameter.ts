import type { JsonObject } from '@oas/core';
import type { Conversion, Located } from '../conversion.ts';
import { pickFields } from '../fields.ts';
import { dereference } from '../references.ts';
import { arrayStyle } from './collection-format.ts';
import { describesValue, valueSchema } from './value-schema.ts';

/** A path, query or header parameter. */
export function convertParameter(conversion: Conversion, parameter: Located<JsonObject>): JsonObject {
  return withSchema(conversion, parameter, parameter.value.in === 'query' ? 'form' : 'simple');
}

/** A Header Object of a response. */
export function convertHeader(conversion: Conversion, entry: Located): unknown {
  const header = dereference(conversion, entry);
  return header ? withSchema(conversion, header, 'simple') : entry.value;
}

function withSchema(conversion: Conversion, owner: Located<JsonObject>, place: 'form' | 'simple'): JsonObject {
  const converted = pickFields(owner.value, (key) => !describesValue(key));
  if (place !== 'form') delete converted.allowEmptyValue;
  Object.assign(converted, arrayStyle(conversion, owner, place));
  if (converted.content === undefined) converted.schema = valueSchema(conversion, owner);
  return conversion.from(owner.pointer, converted);
}
