import { parametersOf } from '@oas/core';
import { SerializeError } from './errors.ts';
import { wellFormed } from './values.ts';

/** The platform reads these labels as windows-1252, which holds more than they do. */
const NARROW_CHARSETS: [RegExp, number][] = [
  [/ascii/i, 0x7f],
  [/8859-1$|^latin1$/i, 0xff],
];

/** The charset that a media type names. */
export const charsetOf = (type: string): string | undefined => parametersOf(type).charset;

/** The labels of UTF-8. */
export const UTF_8 = /^utf-?8$/i;

/** Some releases of Node read windows-1252 as Latin-1, which has no euro sign or curly quotes, unless it is streamed. */
const decodeWhole = (decoder: InstanceType<typeof TextDecoder>, bytes: Uint8Array): string =>
  decoder.decode(bytes, { stream: true }) + decoder.decode();

/** Text as bytes, unless the charset is UTF-8, which is what a string means to every HTTP client. */
export function encodeText(text: string, charset: string | undefined): string | Uint8Array {
  wellFormed(text);
  if (charset === undefined || UTF_8.test(charset)) return text;
  if (/^utf-16$/i.test(charset)) return encodeUtf16(`\ufeff${text}`, false);
  if (/^utf-16[lb]e$/i.test(charset)) return encodeUtf16(text, /le$/i.test(charset));

  const byteOf = singleBytes(charset);
  return Uint8Array.from(text, (character) => {
    const byte = byteOf.get(character);
    if (byte === undefined)
      throw new SerializeError(`holds a character that cannot be written in ${charset}; pass bytes`);
    return byte;
  });
}

function encodeUtf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

/** The platform encodes only UTF-8, so its decoder is turned round. */
function singleBytes(charset: string): Map<string, number> {
  const highest = NARROW_CHARSETS.find(([label]) => label.test(charset))?.[1];
  if (highest) return new Map(Array.from({ length: highest + 1 }, (_, byte) => [String.fromCharCode(byte), byte]));
  try {
    const decoder = new TextDecoder(charset);
    const table = new Map(Array.from({ length: 256 }, (_, byte) => [decodeWhole(decoder, Uint8Array.of(byte)), byte]));
    table.delete('\ufffd');
    return table;
  } catch {
    throw new SerializeError(`cannot be written in the unknown charset ${charset}; pass bytes`);
  }
}
