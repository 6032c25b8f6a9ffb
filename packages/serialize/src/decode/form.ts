// URL Standard, section 5.1. `URLSearchParams` knows only UTF-8, and replaces other bytes without a word.
import { type Reading, WEIGHTS } from './reading.ts';

const [AMPERSAND, EQUALS, PLUS, PERCENT, SPACE] = [0x26, 0x3d, 0x2b, 0x25, 0x20];

/** The names and values of a URL-encoded form, as the bytes that they stand for. */
export function formPairs(form: Uint8Array, reading: Reading): [name: Uint8Array, value: Uint8Array][] {
  const pairs: [Uint8Array, Uint8Array][] = [];
  for (let start = 0; start < form.length; ) {
    const found = form.indexOf(AMPERSAND, start);
    const end = found === -1 ? form.length : found;
    if (end > start) {
      reading.spend(WEIGHTS.field);
      const pair = form.subarray(start, end);
      const equals = pair.includes(EQUALS) ? pair.indexOf(EQUALS) : pair.length;
      pairs.push([unescaped(pair.subarray(0, equals)), unescaped(pair.subarray(equals + 1))]);
    }
    start = end + 1;
  }
  return pairs;
}

function unescaped(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(PERCENT) && !bytes.includes(PLUS)) return bytes;
  const result = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    const hex = byte === PERCENT ? String.fromCharCode(...bytes.subarray(at + 1, at + 3)) : '';
    if (/^[\da-f]{2}$/i.test(hex)) {
      result[length++] = Number.parseInt(hex, 16);
      at += 2;
    } else result[length++] = byte === PLUS ? SPACE : byte;
  }
  return result.subarray(0, length);
}
