import type { Schema, SchemaObject } from './types.ts';

/** The keywords that hold schemas, by the shape of their value. Every other keyword holds data. */
export const SUBSCHEMA_KEYWORDS = {
  one: [
    'items',
    'additionalProperties',
    'not',
    'if',
    'then',
    'else',
    'contains',
    'propertyNames',
    'unevaluatedItems',
    'unevaluatedProperties',
    'contentSchema',
  ],
  list: ['allOf', 'anyOf', 'oneOf', 'prefixItems'],
  map: ['properties', 'patternProperties', 'dependentSchemas'],
} as const;

const SHAPES = /* @__PURE__ */ shapesByKeyword();

function shapesByKeyword(): Map<string, string> {
  const shapes = Object.entries(SUBSCHEMA_KEYWORDS);
  return new Map(shapes.flatMap(([shape, keywords]) => keywords.map((keyword) => [keyword, shape])));
}

/** Calls `visit` with each schema directly inside this one. References are not followed. */
export function forEachSubschema(schema: SchemaObject, visit: (child: Schema) => void): void {
  // A schema has few keywords, so going through its own is several times faster than asking for each of ours.
  for (const keyword in schema) {
    const shape = SHAPES.get(keyword);
    const held = shape && Reflect.get(schema, keyword);
    if (held === undefined) continue;
    if (shape === 'one') visit(held);
    else if (shape === 'list') for (const child of held) visit(child);
    else for (const name in held) visit(held[name]);
  }
}

/** A copy of the schema with each schema directly inside it replaced. */
export function mapSubschemas(schema: SchemaObject, replace: (child: Schema, keyword: string) => Schema): SchemaObject {
  const copy = { ...schema };
  for (const keyword of SUBSCHEMA_KEYWORDS.one) {
    const child = schema[keyword];
    if (child !== undefined) copy[keyword] = replace(child, keyword);
  }
  for (const keyword of SUBSCHEMA_KEYWORDS.list) {
    const children = schema[keyword];
    if (children) copy[keyword] = children.map((child) => replace(child, keyword));
  }
  for (const keyword of SUBSCHEMA_KEYWORDS.map) {
    const children = schema[keyword];
    if (!children) continue;
    copy[keyword] = Object.fromEntries(Object.entries(children).map(([key, child]) => [key, replace(child, keyword)]));
  }
  return copy;
}
