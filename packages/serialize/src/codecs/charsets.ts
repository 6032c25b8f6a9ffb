import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { SerializeError } from '../errors.ts';

/** Text as bytes in UTF-16 or a single-byte charset. */
export function encodeCharset(text: string, charset: string): Uint8Array {
  if (/^utf-16$/i.test(charset)) return utf16fromString(`\ufeff${text}`, 'uint8-be');
  if (/^utf-16be$/i.test(charset)) return utf16fromString(text, 'uint8-be');
  if (/^utf-16le$/i.test(charset)) return utf16fromString(text, 'uint8-le');
  try {
    // The Encoding Standard takes these two for windows-1252, which holds more than they do.
    if (/ascii/i.test(charset) && /[^\0-\x7f]/.test(text)) throw new RangeError('not ASCII');
    const name = /8859-1$|^latin1$/i.test(charset) ? 'iso-8859-1' : new TextDecoder(charset).encoding;
    return createSinglebyteEncoder(name)(text);
  } catch {
    throw new SerializeError(`cannot be written in ${charset}; pass bytes`);
  }
}
