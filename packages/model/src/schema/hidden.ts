import { conjuncts } from './definitions.ts';
import type { Definitions, Schema } from './types.ts';

/** Which way a value travels. */
export type Direction = 'request' | 'response';

const HIDDEN_BY = { request: 'readOnly', response: 'writeOnly' } as const;

/** Whether a property with this schema is left out of a view: `readOnly` in a request, `writeOnly` in a response. */
export function isHidden(definitions: Definitions, property: Schema, direction: Direction): boolean {
  return conjuncts(definitions, property).some((part) => part[HIDDEN_BY[direction]]);
}

/** The properties that a view of this object leaves out, wherever among its `$ref`s and `allOf`s they are declared. */
export function hiddenProperties(definitions: Definitions, schema: Schema, direction: Direction): Set<string> {
  const hidden = new Set<string>();
  for (const { properties } of conjuncts(definitions, schema)) {
    for (const name in properties) if (isHidden(definitions, properties[name] ?? true, direction)) hidden.add(name);
  }
  return hidden;
}
