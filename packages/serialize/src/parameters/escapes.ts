// Appendix D, Serializing Headers and Cookies, and Appendix E, Percent-Encoding and Form Media Types.
import { SerializeError } from '../errors.ts';
import { wellFormed } from '../values.ts';

/** Makes text fit for its place in a request, or refuses it. */
export type Escape = (text: string) => string;

/** The escape of one byte. */
export const percentByte = (byte: number): string => `%${byte.toString(16).padStart(2, '0').toUpperCase()}`;

/**
 * Percent-encodes all but the ASCII characters that match. A table is several times faster on short text than
 * `encodeURIComponent`, which would also need mending: it leaves `!'()*` alone.
 */
function percentEncoder(kept: RegExp, space = '%20'): Escape {
  const escapes = Array.from({ length: 128 }, (_, code) =>
    kept.test(String.fromCharCode(code)) ? '' : percentByte(code),
  );
  escapes[0x20] = space;
  return (text) => {
    let encoded = '';
    let copied = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < 128 && escapes[code] === '') continue;
      const start = at;
      while (code > 127 && text.charCodeAt(at + 1) > 127) at++;
      encoded +=
        text.slice(copied, start) + (escapes[code] ?? encodeURIComponent(wellFormed(text.slice(start, at + 1))));
      copied = at + 1;
    }
    return copied === 0 ? text : encoded + text.slice(copied);
  };
}

/** Reserved expansion of RFC 6570: escapes pass, as do the reserved characters that the place allows. */
function reservedEncoder(kept: RegExp): Escape {
  const encode = percentEncoder(kept);
  return (text) => encode(text).replace(/%25(?=[\da-f]{2})/gi, '%');
}

/** Keeps only unreserved characters. */
export const escapeComponent = percentEncoder(/[\w.~-]/);
/** Also keeps slashes. */
export const escapeSegments = percentEncoder(/[\w.~/-]/);
/** For `application/x-www-form-urlencoded`, where a space is `+` and a tilde is escaped. */
export const escapeForm = percentEncoder(/[\w.-]/, '+');
/** Keeps what a path may hold. */
export const escapeReservedPath = reservedEncoder(/[\w.~!$&'()*+,;=:@/-]/);
/** Keeps what a query may hold. */
export const escapeReservedQuery = reservedEncoder(/[\w.~!$&'()*+,;=:@/?-]/);
/** Keeps all reserved characters but the one that would start another cookie. */
export const escapeReservedCookie = reservedEncoder(/[\w.~!$&'()*+,=:@/?#[\]-]/);

/** A header value is never escaped, so one that HTTP cannot carry is refused. */
export const checkHeader: Escape = (text) => {
  if (!/[^\t -~\x80-\xff]/.test(text)) return text;
  throw new SerializeError('cannot hold line breaks, control characters or text beyond Latin-1');
};

/** The text, unless it holds a delimiter that its place cannot escape. It would arrive as two values. */
export function without(delimiter: string, text: string): string {
  if (!text.includes(delimiter)) return text;
  throw new SerializeError(`cannot hold the delimiter "${delimiter}"`);
}

/** As {@link checkHeader}, for a cookie that is not percent-encoded. */
export const checkCookie: Escape = (text) => checkHeader(without(';', text));

/** The name of a header, or of a cookie that is not percent-encoded. */
export const checkName: Escape = (name) => {
  if (/^[!-9<>-~]+$/.test(name)) return name;
  throw new SerializeError('is not a valid name of a header or cookie');
};
