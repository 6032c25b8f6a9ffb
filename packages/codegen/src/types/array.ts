import type { SchemaObject } from '@oas/model';
import type { ChildType } from './object.ts';
import { ANY_ARRAY, NEVER, type Type, UNKNOWN } from './type.ts';
import type { Usage } from './usage.ts';

/** `type: array`: a list, or with `prefixItems` a tuple. */
export function arrayType(schema: SchemaObject, { argument: readonly }: Usage, childType: ChildType): Type {
  const { prefixItems, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = schema;
  // Beside other schemas, `unevaluatedItems` holds only for the items that they leave over.
  const alone = !(schema.$ref ?? schema.allOf ?? schema.anyOf ?? schema.oneOf ?? schema.contains ?? schema.if);
  const rest = childType(schema.items ?? (alone ? schema.unevaluatedItems : undefined) ?? true);
  if (!prefixItems) return rest === UNKNOWN ? ANY_ARRAY : { kind: 'array', element: rest, readonly };

  const elements = prefixItems.slice(0, maxItems).map(childType);
  const closed = rest === NEVER || maxItems <= elements.length;
  return { kind: 'tuple', elements, required: minItems, rest: closed ? undefined : rest, readonly };
}
