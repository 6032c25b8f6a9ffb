import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeBody, decodeItems, serializeBody } from '../src/index.ts';
import {
  array,
  binary,
  bufferOf,
  bytes,
  chunked,
  collect,
  each,
  integer,
  object,
  refusal,
  seeded,
  string,
} from './support.ts';

const FORM_DATA = 'multipart/form-data';
const MIXED = 'multipart/mixed';
const wire = (...parts) => `${parts.map((part) => `--B\n${part}\n`).join('')}--B--\n`.replaceAll('\n', '\r\n');
const named = (name) => `Content-Disposition: form-data; name="${name}"`;
const file = (name, filename, type) => `${named(name)}; filename="${filename}"\nContent-Type: ${type}`;
const JSON_TYPE = 'Content-Type: application/json';

// biome-ignore format: a table
it.each([
  ['default types', FORM_DATA, { schema: object({ f: binary }) }, { s: 'é&%', o: [{ a: 1 }], f: 'aGk=' }, undefined,
    [`${named('s')}\n\né&%`, `${named('o')}\n${JSON_TYPE}\n\n{"a":1}`, `${file('f', 'f', 'application/octet-stream')}\n\nhi`]],
  ['a list of types', FORM_DATA, { encoding: { f: { contentType: 'image/png, image/*' } } },
    { f: [bytes('1'), new File(['2'], 'b.gif', { type: 'image/gif' }), { base64: 'Mw==', filename: 'c', content_type: 'image/bmp' }] }, undefined,
    [`${file('f', 'f', 'image/png')}\n\n1`, `${file('f', 'b.gif', 'image/gif')}\n\n2`, `${file('f', 'c', 'image/bmp')}\n\n3`]],
  ['encoded text', FORM_DATA, { schema: object({ d: { ...string, contentEncoding: 'base64' } }) }, { d: 'aGk=' }, undefined,
    [`${named('d')}\nContent-Type: application/octet-stream\nContent-Transfer-Encoding: base64\n\naGk=`]],
  ['styles', FORM_DATA, { encoding: { t: { explode: false }, o: { style: 'deepObject' }, f: { explode: true } } }, { t: ['a b', 'c'], o: { k: '&' }, f: [bytes('1')] }, undefined,
    [`${named('t')}\n\na b,c`, `${named('o[k]')}\n\n&`, `${file('f', 'f', 'application/octet-stream')}\n\n1`]],
  ['headers', FORM_DATA, { encoding: { a: { headers: { 'X-Kind': { schema: { enum: ['m'] } }, 'X-N': { required: true }, 'Content-Type': { schema: { const: 'a/b' } } } } } },
    { a: [1, 2] }, { a: [{ 'x-n': [1, 2] }, { 'X-N': 3, 'content-type': 'application/json' }] },
    [`${named('a')}\nX-Kind: m\nX-N: 1,2\n\n1`, `${named('a')}\n${JSON_TYPE}\nX-Kind: m\nX-N: 3\n\n2`]],
  ['quoting', FORM_DATA, {}, { 'a"\r\nb': new File([''], 'é"\\') }, undefined, [`${file('a%22%0D%0Ab', 'é%22%5C', 'application/octet-stream')}\n\n`]],
  ['a nested form and XML', FORM_DATA, { encoding: { i: { contentType: 'application/x-www-form-urlencoded', encoding: { t: { explode: false } } }, x: { contentType: 'text/xml' } } },
    { i: { t: [1, 2] }, x: { a: 1 } }, undefined,
    [`${named('i')}\nContent-Type: application/x-www-form-urlencoded\n\nt=1,2`, `${named('x')}\nContent-Type: text/xml\n\n<x><a>1</a></x>`]],
  ['positions', MIXED, { prefixEncoding: [{}, {}], itemEncoding: { contentType: 'image/png' } }, [[1], 'a', bytes('p')], { 2: { 'Content-ID': '<p>' } },
    [`${JSON_TYPE}\n\n[1]`, 'Content-Type: text/plain; charset=utf-8\n\na', 'Content-Type: image/png\nContent-ID: <p>\n\np']],
  ['nested multipart', MIXED, { prefixEncoding: [{ contentType: 'multipart/mixed; boundary=I', itemEncoding: { contentType: 'text/css' } }] }, [['a']], { '0/0': { 'X-A': 1 } },
    ['Content-Type: multipart/mixed; boundary=I\n\n--I\nContent-Type: text/css\nX-A: 1\n\na\n--I--\n']],
])('writes %s', async (_, type, media, value, partHeaders, parts) => {
  const written = serializeBody(type, media, value, { boundary: 'B', partHeaders });
  expect(`${await bufferOf(written)}`).toBe(wire(...parts));
  expect(written).toMatchObject({ contentType: `${type}; boundary=B`, length: bytes(wire(...parts)).length, replayable: true });
});

it.each([
  [
    { encoding: { a: { headers: { 'X-N': { required: true } } } } },
    { a: 1 },
    {},
    /^body \/a: needs the part header X-N/,
  ],
  [{}, { a: 1 }, { partHeaders: { a: { 'X-N': 'a\r\n\r\nb' } } }, /line breaks/],
  [{}, { a: 1 }, { partHeaders: { a: { 'X\r\nY': 'b' } } }, /name of a header/],
  [{}, { a: 1 }, { partHeaders: { b: { 'X-N': 1 } } }, /partHeaders.*"b"/],
  [{}, { a: ['', '\r\n--B'] }, { boundary: 'B' }, /^body \/a\/1: holds the multipart boundary/],
  [{}, {}, { boundary: 'a"b' }, /boundary/],
  [{}, ['a'], {}, /^body \/0: needs a name/],
  [{}, 'a', {}, /object of fields/],
])('refuses %j %j %j', (media, value, options, message) => {
  expect(refusal(() => serializeBody(FORM_DATA, media, value, options))).toMatch(message);
});

it('reads a stream only as its part is read', async () => {
  let given = 0;
  async function* endless() {
    for (;;) yield bytes(`${given++}`);
  }
  const { body, length, replayable } = serializeBody(FORM_DATA, {}, { a: 1, f: endless() });
  expect([given, length, replayable]).toEqual([0, undefined, false]);
  for await (const chunk of body) if (`${Buffer.from(chunk)}` === '2') break;
  expect(given).toBe(3);
});

it('writes parts from an async iterable', async () => {
  const written = serializeBody(MIXED, { itemSchema: binary, itemEncoding: { contentType: 'a/b' } }, each(['aGk=']), {
    boundary: 'B',
  });
  expect(`${await bufferOf(written)}`).toBe(wire('Content-Type: a/b\n\nhi'));
});

it('writes forms that Response.formData reads back', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'a é名";=\r\n'), minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      name,
      name,
      fc.string({ unit: 'grapheme' }),
      fc.uint8Array(),
      async (field, filename, text, content) => {
        const written = serializeBody(FORM_DATA, {}, { [field]: [text, new File([content], filename)] });
        const response = new Response(await bufferOf(written), { headers: { 'content-type': written.contentType } });
        const [readText, readFile] = (await response.formData()).getAll(field);
        expect([readText, readFile.name, new Uint8Array(await readFile.arrayBuffer())]).toEqual([
          text,
          filename,
          content,
        ]);
      },
    ),
    { ...seeded, numRuns: 50 },
  );
});

describe('reading', () => {
  const type = `${MIXED}; boundary="B"`;
  const content = bytes(
    `preamble\r\n${wire(`${JSON_TYPE}\n\n{"a":1}`, '\nx\n--Bx', 'content-type:\n image/png\n\np')}epilogue`,
  );
  const items = [{ a: 1 }, 'x\r\n--Bx', bytes('p')];

  it('gives an array for unnamed parts', () => {
    expect(decodeBody(type, content)).toEqual(items);
  });

  it.each([1, 2, 3, 7, 1000])('gives items from chunks of %i', async (size) => {
    expect(await collect(decodeItems(type, chunked(content, size)))).toEqual(items);
  });

  it('reads what FormData writes, by the schema', async () => {
    const form = new FormData();
    for (const [name, value] of Object.entries({ 'n"': '7', t: '007', o: '{"a":1}', f: new Blob(['x']) }))
      form.append(name, value);
    const response = new Response(form);
    const schema = object({ 'n"': integer, t: array(string), o: object({}) });
    const read = decodeBody(response.headers.get('content-type'), new Uint8Array(await response.arrayBuffer()), {
      schema,
    });
    expect(read).toEqual({ 'n"': 7, t: ['007'], o: { a: 1 }, f: bytes('x') });
  });

  it('refuses cut content, a missing boundary and a part past the limit', async () => {
    expect(() => decodeBody(type, content.subarray(0, 70))).toThrow(/closing boundary/);
    expect(() => decodeBody(MIXED, content)).toThrow(/no boundary/);
    await expect(collect(decodeItems(type, chunked(content, 4), {}, { maxItemSize: 20 }))).rejects.toThrow(/limit/);
  });
});
