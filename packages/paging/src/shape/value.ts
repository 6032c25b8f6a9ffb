import { isBytes } from '@oas/core';
import { FIELDS, plain } from '../names.ts';
import { isRecord, looksLikeUrl } from '../values.ts';
import type { ShapeReader } from './fields.ts';

const isTelling = (name: string): boolean =>
  FIELDS.nextCursor.has(name) || FIELDS.nextUrl.has(name) || FIELDS.hasMore.has(name);

/** Looks into the values of a reply. */
export const VALUES: ShapeReader<unknown> = {
  shape(value) {
    if (Array.isArray(value)) return 'list';
    if (isRecord(value)) return 'object';
    if (typeof value === 'string') return looksLikeUrl(value) ? 'url' : 'text';
    if (typeof value === 'boolean') return 'flag';
    return value === null || value === undefined || isBytes(value) ? 'unknown' : 'number';
  },
  fields: (value) => (isRecord(value) ? Object.entries(value) : []),
  holdsRecords: (list) => Array.isArray(list) && isRecord(list[0]),
  // An object with a list of its own speaks of that list.
  wraps: (object) =>
    isRecord(object) && Object.keys(object).map(plain).some(isTelling) && !Object.values(object).some(Array.isArray),
};
