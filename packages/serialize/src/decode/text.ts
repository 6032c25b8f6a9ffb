// Bytes into text. What is not of its charset becomes U+FFFD, as in the Encoding Standard, and is reported.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { isUtf8 } from '../charset.ts';
import type { Reading } from './reading.ts';

const REPLACEMENT = '\ufffd';
const utf8 = new TextDecoder();

/** Complete content as text. A byte order mark overrules the charset. */
export const decodeText = (bytes: Uint8Array, charset: string | undefined, reading: Reading): string =>
  decodeAs(bytes, getBOMEncoding(bytes) ?? charset, reading);

/** Bytes as text in this charset, which is UTF-8 by default. */
export function decodeAs(bytes: Uint8Array, charset: string | undefined, reading: Reading): string {
  if (isUtf8(charset)) {
    const text = utf8.decode(bytes);
    if (!text.includes(REPLACEMENT)) return text;
  }
  const decode = chunkDecoder(charset, reading);
  return decode(bytes) + decode();
}

/** Decodes content piece by piece. A call with no piece ends it. */
export function chunkDecoder(charset: string | undefined, reading: Reading): (chunk?: Uint8Array) => string {
  const label = knownCharset(charset, reading);
  const decoder = new TextDecoder(label);
  // Only a second decoder can tell a replacement from a U+FFFD that was sent.
  let judge: InstanceType<typeof TextDecoder> | undefined = new TextDecoder(label, { fatal: true });
  const fits = (chunk: Uint8Array | undefined): boolean => {
    // The platform reads this label as windows-1252, which has a character for every byte.
    if (/ascii/i.test(label)) return !chunk?.some((byte) => byte > 0x7f);
    try {
      judge?.decode(chunk, { stream: chunk !== undefined });
      return true;
    } catch {
      return false;
    }
  };
  return (chunk) => {
    if (judge && !fits(chunk)) {
      judge = undefined;
      reading.lose(`has bytes that are not ${label}, so its text is not exact`);
    }
    return decoder.decode(chunk, { stream: chunk !== undefined });
  };
}

function knownCharset(charset: string | undefined, reading: Reading): string {
  try {
    new TextDecoder(charset);
    return charset ?? 'UTF-8';
  } catch {
    reading.lose(`has the charset ${JSON.stringify(charset)}, which is not known, and is read as UTF-8`);
    return 'UTF-8';
  }
}
