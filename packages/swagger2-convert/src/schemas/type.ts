import type { JsonObject } from '@oas/core';
import type { Conversion } from '../conversion.ts';
import { itemsOf } from '../fields.ts';
import type { Target } from '../types.ts';
import { nullSchema } from './nullable.ts';

/** Rewrites, in a copy of a schema, the types that the target lacks: `file`, and in 3.0 `null` and lists. */
export function convertType(target: Target, schema: JsonObject): void {
  if (schema.type === 'file') Object.assign(schema, { type: 'string', format: 'binary' });
  if (target === '3.1') return;

  if (schema.type === 'null') splitTypes(schema, ['null']);
  else if (Array.isArray(schema.type) && schema.type.length > 0) splitTypes(schema, schema.type);
  if (schema.type === 'array') schema.items ??= {};
}

/** Rewrites, in a copy of a schema, `items` given as a list. */
export function convertTuple(conversion: Conversion, schema: JsonObject, pointer: string): void {
  if (!Array.isArray(schema.items)) return;
  const positions = conversion.from(`${pointer}/items`, schema.items);
  if (conversion.target === '3.1') {
    schema.prefixItems = positions;
    schema.items = schema.additionalItems ?? {};
  } else {
    schema['x-prefix-items'] = positions;
    schema.items = {};
    conversion.note({
      construct: 'schema.items',
      support: 'loosened',
      severity: 'warning',
      message: 'OpenAPI 3.0 cannot give each position of an array its own schema, so any items are accepted',
      pointer: `${pointer}/items`,
    });
  }
  delete schema.additionalItems;
}

function splitTypes(schema: JsonObject, types: unknown[]): void {
  const nullable = types.includes('null') && { nullable: true };
  const others = types.filter((type) => type !== 'null');
  if (others.length === 0) {
    Object.assign(schema, nullSchema('3.0'));
  } else if (others.length === 1) {
    Object.assign(schema, { type: others[0], ...nullable });
  } else {
    const anyOf = others.map((type) => ({ type, ...(type === 'array' && { items: {} }), ...nullable }));
    delete schema.type;
    if (schema.anyOf === undefined) schema.anyOf = anyOf;
    else schema.allOf = [...itemsOf(schema.allOf), { anyOf }];
  }
}
