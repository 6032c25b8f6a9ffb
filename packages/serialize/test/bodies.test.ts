import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBody, matchMediaType, mediaKind, serializeBody } from '../src/index.ts';
import { array, binary, bufferOf, bytes, each, integer, object, refusal, seeded, string } from './support.ts';

const FORM = 'application/x-www-form-urlencoded';
const BYTES = 'application/octet-stream';

// biome-ignore format: a table; the expected body is Latin-1, one character a byte
it.each([
  ['application/json', {}, 'true', 'application/json', '"true"'],
  ['application/json', {}, { id: 2n ** 63n, base64: 'é', no: undefined }, 'application/json', '{"id":9223372036854775808,"base64":"Ã©"}'],
  ['application/json', {}, { base64: 'aGk=' }, 'application/json', '{"base64":"aGk="}'],
  ['application/json', {}, bytes('{ }'), 'application/json', '{ }'],
  ['application/json', { schema: { $ref: '#/a' } }, {}, 'application/json', '{}'],
  ['*/*', {}, null, 'application/json', 'null'],
  ['application/*+json', {}, [1], 'application/json', '[1]'],
  ['*/*', { schema: binary }, 'aGk=', BYTES, 'hi'],
  ['text/*', {}, 1e21, 'text/plain', '1000000000000000000000'],
  ['text/plain; charset=iso-8859-1', {}, 'é', 'text/plain; charset=iso-8859-1', 'é'],
  ['text/plain; charset=koi8-r', {}, 'ж', 'text/plain; charset=koi8-r', '\xd6'],
  ['text/plain; charset=utf-16le', {}, 'é', 'text/plain; charset=utf-16le', 'é\0'],
  ['application/json-patch', {}, [], 'application/json-patch', '[]'],
  ['application/apply-patch+yaml', {}, { a: 1 }, 'application/apply-patch+yaml', '{"a":1}'],
  [BYTES, { schema: { type: 'string', format: 'byte' } }, 'aGk=', BYTES, 'aGk='],
  [BYTES, { schema: { anyOf: [binary, { type: 'null' }] } }, '-_8\n', BYTES, '\xfb\xff'],
  [BYTES, { schema: { anyOf: [binary, string] } }, 'aGk=', BYTES, 'aGk='],
  [BYTES, {}, Uint8Array.of(0, 1, 2).subarray(1), BYTES, '\x01\x02'],
  [BYTES, {}, new Blob(['a'], { type: 'image/png' }), BYTES, 'a'],
  ['image/*', {}, new Blob(['a'], { type: 'image/png' }), 'image/png', 'a'],
  ['image/*', {}, { base64: 'aGk=', content_type: 'image/gif' }, 'image/gif', 'hi'],
  [FORM, {}, { a: 'é &=+~*', t: [1, 2], n: null }, FORM, 'a=%C3%A9+%26%3D%2B%7E%2A&t=1&t=2&n='],
  [FORM, {}, { o: { zip: '9 9+1' }, t: [[1]] }, FORM, 'o=%7B%22zip%22%3A%229+9%2B1%22%7D&t=%5B1%5D'],
  [FORM, { encoding: { id: { contentType: 'application/json' } } }, { id: 'f8' }, FORM, 'id=%22f8%22'],
  [FORM, { encoding: { o: { contentType: 'application/json', explode: true } } }, { o: { a: 1 } }, FORM, 'a=1'],
  [FORM, { encoding: { a: { allowReserved: true } } }, { a: 'x/y:%2B' }, FORM, 'a=x/y:%2B'],
  [FORM, { encoding: { i: { style: 'deepObject' } } }, { i: [{ p: 1 }] }, FORM, 'i%5B0%5D%5Bp%5D=1'],
  [FORM, { encoding: { v: { 'x-collection-formats': ['tsv'] } } }, { v: ['a', 'b'] }, FORM, 'v=a%09b'],
  [FORM, { encoding: { d: { contentType: 'image/png, image/jpeg' } } }, { d: '-_8=' }, FORM, 'd=-_8%3D'],
  [FORM, { schema: object({ d: binary }) }, { d: '/yBh' }, FORM, 'd=%FF+a'],
])('%s %j writes %o', async (type, media, value, contentType, expected) => {
  const written = serializeBody(type, media, value);
  expect(written).toMatchObject({ contentType, length: expected.length, replayable: true });
  expect((await bufferOf(written)).toString('latin1')).toBe(expected);
});

it.each([
  ['application/json', {}, { a: [Number.POSITIVE_INFINITY] }, /^body \/a\/0: .*finite/],
  ['application/json', {}, { file: new Blob([]) }, /^body \/file: .*Blob/],
  ['text/plain', {}, '\udc00', /surrogate/],
  ['text/plain; charset=us-ascii', {}, 'é', /cannot be written in us-ascii/],
  ['text/csv', {}, [{ a: 1 }], /string or bytes/],
  [BYTES, { schema: binary }, 'some plain text', /base64/],
  ['*/*', {}, { base64: '', content_type: 'a/b\r\nX: 1' }, /line breaks/],
  [FORM, {}, [1], /object/],
  [FORM, {}, { a: [new Blob([])] }, /^body \/a\/0: .*Blob/],
  ['application/json', { schema: { $ref: '#/a' } }, 'a', /resolve/],
])('%s %j refuses %o', (type, media, value, message) => {
  expect(refusal(() => serializeBody(type, media, value))).toMatch(message);
});

describe('streams', () => {
  it.each([
    ['a Node stream', () => Readable.from(['a', Buffer.from('b')])],
    ['a web stream', () => new Blob(['ab']).stream()],
    ['an async iterable', () => each([bytes('a'), bytes('b')])],
  ])('%s has no length and cannot be replayed', async (_, open) => {
    const written = serializeBody(BYTES, {}, open());
    expect([written.length, written.replayable]).toEqual([undefined, false]);
    expect(`${await bufferOf(written)}`).toBe('ab');
  });

  it('a Blob can be read twice', async () => {
    const written = serializeBody(BYTES, {}, new Blob(['ab']));
    expect(`${await bufferOf(written)}${await bufferOf(written)}`).toBe('abab');
  });
});

it('writes forms that URLSearchParams reads back', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.oneof(text, fc.string())), (form) => {
      expect([...new URLSearchParams(serializeBody(FORM, {}, form).body)]).toEqual(Object.entries(form));
    }),
    seeded,
  );
});

describe('decodeBody', () => {
  const styled = {
    schema: object({ c: array(integer), d: object({ l: array(object({ n: integer })) }), e: object({ k: integer }) }),
    encoding: { c: { style: 'pipeDelimited' }, d: { style: 'deepObject' }, e: { explode: true } },
  };
  // biome-ignore format: a table; the content is Latin-1, one character a byte
  it.each([
    ['application/json', '', {}, undefined],
    ['Application/Problem+JSON; charset=UTF-8', '\xef\xbb\xbf[9007199254740993]', {}, [9007199254740993n]],
    ['text/plain; charset="iso-8859-1"', 'é', {}, 'é'],
    ['text/plain; charset=utf-16le', 'h\0i\0', {}, 'hi'],
    ['text/plain', '42\n', { schema: integer }, 42],
    ['text/plain', '0x2a', { schema: integer }, '0x2a'],
    ['text/plain', '007', { schema: string }, '007'],
    ['image/png', '\x89P', {}, Uint8Array.of(0x89, 0x50)],
    ['image/png', '\x89P', { schema: string }, Uint8Array.of(0x89, 0x50)],
    ['text/plain', 'é', { schema: binary }, Uint8Array.of(0xe9)],
    ['application/x-pem-file', 'key', { schema: string }, 'key'],
    [undefined, '{"a":1}', {}, { a: 1 }],
    [undefined, 'no', {}, 'no'],
    [undefined, '12', { schema: string }, '12'],
    [undefined, '\xff', {}, Uint8Array.of(0xff)],
    [FORM, 'a=1&a=2&b=x+y', {}, { a: ['1', '2'], b: 'x y' }],
    [FORM, 'n=1&t=2&o=%7B%22a%22:1%7D', { schema: object({ n: integer, t: array(integer), o: object({}) }) }, { n: 1, t: [2], o: { a: 1 } }],
    [FORM, 'c=1|2&d[l][0][n]=3&k=4', styled, { c: [1, 2], d: { l: [{ n: 3 }] }, e: { k: 4 } }],
    [FORM, '__proto__=1', {}, JSON.parse('{"__proto__":"1"}')],
  ])('%s %j', (type, content, media, expected) => {
    expect(decodeBody(type, new Uint8Array(Buffer.from(content, 'latin1')), media)).toEqual(expected);
  });

  it.each([
    ['application/json', '<html>', /not valid JSON/],
    ['text/plain; charset=runes', 'a', /charset "runes"/],
  ])('refuses %s %j', (type, content, message) => {
    expect(() => decodeBody(type, bytes(content))).toThrow(message);
  });
});

it.each([
  ['application/vnd.api+json; v=1', 'json'],
  ['application/x-amz-json-1.1', 'json'],
  ['application/x-ndjson', 'json-lines'],
  ['application/geo+json-seq', 'json-seq'],
  ['text/xml', 'xml'],
  ['text/event-stream', 'event-stream'],
  ['multipart/related; type="application/json"', 'multipart'],
  ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'binary'],
])('%s is %s', (type, kind) => {
  expect(mediaKind(type)).toBe(kind);
});

it.each([
  [['*/*', 'text/*', 'text/plain'], 'TEXT/plain; charset=utf-8', 'text/plain'],
  [['*/*', 'text/*', 'text/plain'], 'text/html', 'text/*'],
  [['application/*', 'application/*+json'], 'application/ld+json', 'application/*+json'],
  [['a/b; v=1', 'a/b', 'a/b; v=2'], 'a/b;v=2', 'a/b; v=2'],
  [['a/b; v=1', 'a/b'], 'a/b; v=3', 'a/b'],
  [['*/*', 'a/b; charset=utf-8'], 'a/b', 'a/b; charset=utf-8'],
  [['a/b'], 'a/c', undefined],
])('among %j, %s matches %s', (declared, actual, expected) => {
  expect(matchMediaType(declared, actual)).toBe(expected);
});
