// Encoding Object, Handling Multiple `contentType` Values. Content is never sniffed.
import { isRange, matchMediaType, splitTypes } from '@oas/core';
import { checkHeader } from '../parameters/escapes.ts';
import type { SchemaView } from '../schema/view.ts';
import { isScalar, plain } from '../values.ts';
import type { Upload } from './binary.ts';

const BYTES = 'application/octet-stream';

/** What a range such as `text/*` comes to, for a value that is not raw bytes. */
const USUAL_TYPES = ['application/json', 'text/plain', 'application/xml', 'multipart/form-data'];

/** The default `contentType` of an Encoding Object. The value tells its type better than a schema, which may allow several. */
export function defaultType(given: unknown, view: SchemaView): string {
  const value = plain(given);
  if (!isScalar(value) && value !== null) return 'application/json';
  return typeof value === 'string' && view.contentEncoding ? BYTES : 'text/plain';
}

/** One type for data, from a list of types and ranges. */
export function chooseType(declared: string | undefined, fallback: string): string {
  if (declared === fallback) return fallback;
  const types = splitTypes(declared);
  const concrete = types.find((type) => !isRange(type));
  return checkHeader(concrete ?? [fallback, ...USUAL_TYPES].find((type) => matchMediaType(types, type)) ?? fallback);
}

/** One type for raw bytes, from a list of types and ranges. */
export function chooseUploadType(declared: string | undefined, { statedType, likelyType }: Upload): string {
  const types = splitTypes(declared);
  const allowed = likelyType && matchMediaType(types, likelyType) ? likelyType : undefined;
  return checkHeader(statedType || allowed || types.find((type) => !isRange(type)) || likelyType || BYTES);
}
