import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import {
  decodeBase64,
  fromLatin1,
  isStream,
  joinBytes,
  strictText,
  toBase64,
  toLatin1,
  valuesOf,
} from '../src/index.ts';

// RFC 4648, section 10.
test.each([
  ['', ''],
  ['f', 'Zg=='],
  ['fo', 'Zm8='],
  ['foobar', 'Zm9vYmFy'],
])('%j in base64', (text, encoded) => {
  expect([toBase64(text), decodeBase64(encoded)]).toEqual([encoded, text]);
});

test('base64 is read in both alphabets and in lines, and other text is not', () => {
  expect(['+/8=', '-_8', '+/\r\n8=\n', 'a', 'a!'].map(decodeBase64)).toEqual(['ûÿ', 'ûÿ', 'ûÿ', undefined, undefined]);
  expect(toBase64('é')).toBe('w6k=');
});

test('every byte survives Latin-1, however many there are', () => {
  const bytes = Uint8Array.from({ length: 300_001 }, (_, at) => at % 256);
  expect(Buffer.compare(fromLatin1(toLatin1(bytes)), bytes)).toBe(0);
});

test('a character may be split between chunks, but not cut', () => {
  expect(strictText(joinBytes([Uint8Array.of(0xc3), Uint8Array.of(0xa9)]))).toBe('é');
  expect(strictText(Uint8Array.of(0xc3))).toBeUndefined();
});

test('a web stream is one even where it is not async iterable', async () => {
  const stream = ReadableStream.from([1, 2]);
  stream[Symbol.asyncIterator] = undefined;
  const values = [];
  for await (const value of valuesOf(stream)) values.push(value);
  expect(values).toEqual([1, 2]);
  expect([stream, Readable.from([]), [], 'a', null, { getReader: 1 }].map(isStream)).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});
