import type { SchemaObject, SchemaType } from './types.ts';

/** The types that `type` lists. */
export const listedTypes = ({ type }: SchemaObject): SchemaType[] => (typeof type === 'string' ? [type] : (type ?? []));

/** Whether a number is past 2^53, where a double no longer holds every integer and a manifest's may be rounded. */
export const isBeyondDouble = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
