import { expect, it } from 'vitest';
import { codecsFor, DecodeError, decodeBodyWith, SerializeError, serializeBodyWith, xmlCodec } from '../src/index.ts';

const FORM = 'application/x-www-form-urlencoded';
const EVERY = ['xmlCodec', 'formCodec', 'multipartCodec', 'sequenceCodec', 'encodeCharset'];

it.each([
  ['application/json; charset=UTF-8', {}, []],
  ['image/*', {}, []],
  ['text/csv; charset=windows-1252', {}, ['encodeCharset']],
  ['application/atom+xml', {}, ['xmlCodec']],
  ['text/event-stream', {}, ['sequenceCodec']],
  [FORM, { encoding: { note: { contentType: 'text/plain, application/xml' } } }, ['formCodec', 'xmlCodec']],
  ['multipart/mixed', {}, EVERY],
  ['*/*', {}, EVERY],
])('%s needs its codecs', (type, media, needed) => expect(codecsFor(type, media)).toEqual(needed));

it.each(['application/xml', FORM, 'multipart/form-data', 'application/jsonl', 'application/json; charset=latin1'])(
  'data is not written as %s without the codec',
  (type) => expect(() => serializeBodyWith({}, type, {}, { a: 1 }, {})).toThrow(SerializeError),
);

it('text that is written already needs none', () => {
  expect(serializeBodyWith({}, 'application/xml', {}, '<a/>', {}).body).toBe('<a/>');
});

it('content is read only with its codec', () => {
  const bytes = Buffer.from('<r><a>b</a></r>');
  expect(() => decodeBodyWith({}, 'text/xml', bytes)).toThrow(DecodeError);
  expect(decodeBodyWith({ xmlCodec }, 'text/xml', bytes, { schema: { type: 'object' } })).toEqual({ a: 'b' });
});
