// A manifest is plain JSON, whose readers round an integer beyond 2^53. So a keyword holds the nearest double, and
// `exactIntegers` beside it has the digits, unless that double prints with the same ones.
import { childPointer, isObject, type JsonObject } from '@oas/core';
import type { SchemaObject } from './types.ts';

type NumericKeyword = 'multipleOf' | 'minimum' | 'maximum' | 'exclusiveMinimum' | 'exclusiveMaximum';

/** The keywords that hold values, as the document has them: an integer that no double spells is a `bigint`. */
export type ExactKeywords = Pick<SchemaObject, 'enum' | 'const' | 'default'> &
  Partial<Record<NumericKeyword, number | bigint>>;

/** The keywords of a schema with no integer rounded. */
export function exactKeywords(schema: SchemaObject): ExactKeywords {
  const { exactIntegers } = schema;
  if (!exactIntegers) return schema;
  return mapLeaves({ ...schema }, '', (leaf, pointer) => {
    const digits = exactIntegers[pointer];
    return digits === undefined ? leaf : BigInt(digits);
  });
}

/** Sets keywords of a schema, in the form that a manifest can hold. */
export function setExactKeywords(schema: SchemaObject, keywords: ExactKeywords): void {
  const round = (leaf: unknown, pointer: string): unknown => {
    if (typeof leaf !== 'bigint') return leaf;
    const nearest = Math.min(Math.max(Number(leaf), -Number.MAX_VALUE), Number.MAX_VALUE);
    if (String(nearest) !== String(leaf)) {
      schema.exactIntegers ??= {};
      schema.exactIntegers[pointer] = String(leaf);
    }
    return nearest;
  };
  Object.assign(schema, hasBigInt(keywords) ? mapLeaves(keywords, '', round) : keywords);
}

const hasBigInt = (value: unknown): boolean =>
  typeof value === 'bigint' || (typeof value === 'object' && value !== null && Object.values(value).some(hasBigInt));

function mapLeaves(object: JsonObject, at: string, change: (leaf: unknown, pointer: string) => unknown): JsonObject {
  const map = (value: unknown, pointer: string): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => map(item, childPointer(pointer, index)));
    return isObject(value) ? mapLeaves(value, pointer, change) : change(value, pointer);
  };
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, childPointer(at, key))]));
}
