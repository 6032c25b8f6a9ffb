// What this platform's `fetch` does, found where possible by trying its classes. No request is made.
import { isWorkerd, toLatin1 } from '@oas/core';

/** A browser keeps headers such as `Cookie` to itself. It also asks CORS of others, and streams no upload over HTTP/1.1. */
export const isBrowser = (): boolean => !new Request('http://a/', { headers: { cookie: 'a' } }).headers.has('cookie');

/** By the standard each character of a header is one byte. workerd takes any text, and sends it as UTF-8. */
export function sendsHeadersAsBytes(): boolean {
  try {
    return !new Headers({ a: '\u0100' }).has('a');
  } catch {
    return true;
  }
}

/** workerd refuses the option `cache` under a compatibility date from before it had one. */
export const hasCacheOption = (): boolean => 'cache' in Request.prototype;

/** RFC 8878 section 3.1.1. */
const ZSTD_MAGIC = '\x28\xb5\x2f\xfd';
/** RFC 1952 section 2.3.1. */
const GZIP_MAGIC = '\x1f\x8b';

/**
 * Whether `fetch` left a body compressed, given how it starts. Deno and workerd undo only a lone `gzip` or `br`. Whether
 * the others know zstd, or a list of codings, depends on the platform and its version.
 */
export function isStillCompressed(coding: string, start: Uint8Array): boolean {
  if (isWorkerd() || 'Deno' in globalThis) return /gzip|deflate|br|zstd/i.test(coding) && !/^(gzip|br)$/.test(coding);
  const magic = toLatin1(start.subarray(0, 4));
  return (/zstd/i.test(coding) && magic === ZSTD_MAGIC) || (coding.includes(',') && magic.startsWith(GZIP_MAGIC));
}
