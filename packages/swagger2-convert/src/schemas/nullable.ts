import type { JsonObject } from '@oas/core';
import type { Conversion } from '../conversion.ts';
import { isExtension, pickFields } from '../fields.ts';
import type { Target } from '../types.ts';

/** Keywords that bring in other schemas, each of which may refuse null whatever this one says. */
const COMPOSING = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not'];

/** Keywords that readers look for on a property's own schema. */
const ANNOTATIONS = new Set(['title', 'description', 'readOnly', 'default', 'example', 'examples', 'externalDocs']);

/** The schema that only null fits. In 3.0 `nullable` needs a type beside it; which one makes no difference. */
export function nullSchema(target: Target): JsonObject {
  return target === '3.1' ? { type: 'null' } : { type: 'object', nullable: true, enum: [null] };
}

/** A converted schema that had `x-nullable: true`, widened so that null really passes. */
export function allowNull(conversion: Conversion, converted: JsonObject, pointer: string): JsonObject {
  const { 'x-nullable': _, ...schema } = converted;
  if (COMPOSING.some((keyword) => schema[keyword] !== undefined)) {
    const staysOutside = (key: string): boolean => ANNOTATIONS.has(key) || isExtension(key);
    const inner = pickFields(schema, (key) => !staysOutside(key));
    const anyOf = [conversion.from(pointer, inner), nullSchema(conversion.target)];
    return { ...pickFields(schema, staysOutside), anyOf };
  }

  if (Array.isArray(schema.enum)) schema.enum = including(schema.enum, null);
  if (schema.type === undefined) return schema;
  if (conversion.target === '3.0') schema.nullable = true;
  else schema.type = including([schema.type].flat(), 'null');
  return schema;
}

function including(values: unknown[], value: unknown): unknown[] {
  return values.includes(value) ? values : [...values, value];
}
