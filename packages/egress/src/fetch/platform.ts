// What this platform's `fetch` does, found by trying its classes. No request is made.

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
