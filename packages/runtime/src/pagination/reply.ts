import { type Action, isObject, type ListShape, type ReadShape, readListShape } from '@oas/model';
import { headerValue } from '../response/decode.ts';
import type { ResultFields } from '../result.ts';
import { linksIn } from './link-header.ts';

/** A successful page, and what it shows of paging. */
export interface Reply {
  result: ResultFields;
  /** The URL that was requested. */
  url: string;
  shape: ListShape;
  links: Map<string, string>;
  /** A cursor that came in a header. */
  cursor: string | undefined;
}

/** A cursor in base64 may start with a slash, but holds no question mark. */
export const looksLikeUrl = (value: unknown): value is string =>
  typeof value === 'string' && /^https?:\/\/|\?[^=]*=/i.test(value);

/** A link as text, or as an object around one (HAL, JSON:API). */
export function hrefOf(value: unknown): unknown {
  return isObject(value) ? (value.href ?? value.url ?? value.uri ?? value.link) : value;
}

const VALUES: ReadShape<unknown> = {
  shape(value) {
    if (Array.isArray(value)) return 'list';
    if (looksLikeUrl(value)) return 'url';
    if (typeof value === 'string') return 'text';
    if (typeof value === 'number' || typeof value === 'bigint') return 'number';
    if (typeof value === 'boolean') return 'flag';
    return isObject(value) ? 'object' : 'unknown';
  },
  fields: (value) => (isObject(value) && !(value instanceof Uint8Array) ? Object.entries(value) : []),
  // Records outweigh tags or ids, and those an empty list.
  weight: (list) => (Array.isArray(list) && list.length > 0 ? 1 + Number(isObject(list[0])) : 0),
};

const CURSOR_HEADER = /(^|-)(next-?(cursor|(page-?)?token)|continuation(-?token)?)$/;

/** Reads the body and headers of a page. */
export function readReply({ path }: Action, result: ResultFields, url: string): Reply {
  const { body, headers } = result;
  const cursor = headerValue(headers, Object.keys(headers).find((name) => CURSOR_HEADER.test(name)) ?? '');
  return { result, url, shape: readListShape(body, VALUES, path), links: linksIn(headers.link), cursor };
}

/** The value at a path of keys, if there is a path and a value. */
export function at(value: unknown, path: readonly string[] | undefined): unknown {
  if (!path) return undefined;
  return path.reduce(
    (parent, key) => (isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined),
    value,
  );
}

/** Whether a 2xx that lacks its list is a failure in disguise, and not an empty page. */
export function showsFailure({ result: { body } }: Reply): boolean {
  if (!isObject(body)) return false;
  const complaint = body.error ?? body.errors;
  const complains = typeof complaint === 'object' ? Object.keys(complaint ?? {}).length > 0 : Boolean(complaint);
  return complains || body.ok === false || body.success === false;
}

/** A whole number that came as one or as text. */
export function countOf(value: unknown): number | undefined {
  return /^\d+$/.test(String(value)) ? Number(value) : undefined;
}
