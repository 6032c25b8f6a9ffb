import { describe, expect, it } from 'vitest';
import { body, deriveOperation, STRING } from './documents.ts';

const BYTES = { format: 'binary' };
const FORM_DATA = 'multipart/form-data';
const mediaOf = async (type, media, fields?) =>
  (await deriveOperation(body(type, media), fields)).action.body.content[type];
const reply = (...types) => ({ description: 'Reply', content: Object.fromEntries(types.map((type) => [type, {}])) });

describe('request bodies', () => {
  it('puts JSON first and keeps the order of the rest', async () => {
    const { content } = reply('text/plain', 'application/json-patch+json', 'application/xml', 'application/json');
    const { action } = await deriveOperation({ requestBody: { content } });
    expect(Object.keys(action.body.content)).toEqual([
      'application/json',
      'application/json-patch+json',
      'text/plain',
      'application/xml',
    ]);
  });

  it('takes an array for a JSON Patch that shares the schema of a merge patch', async () => {
    const media = { schema: { type: 'object' } };
    const content = { 'application/json-patch+json': media, 'application/merge-patch+json': media };
    const { action } = await deriveOperation({ requestBody: { content } });
    expect(Object.values(action.body.content).map(({ schema }) => schema.type)).toEqual(['object', 'array']);
  });

  it.each([
    ['3.0.4', 'get', undefined],
    ['3.0.4', 'delete', true],
    ['3.1.2', 'get', true],
  ])('in %s on %s has required: %s', async (openapi, method, required) => {
    const { action } = await deriveOperation(
      { method, ...body('application/json', {}, { required: true }) },
      { openapi },
    );
    expect(action.body.required).toBe(required);
  });

  it.each([
    [FORM_DATA, STRING, false],
    [FORM_DATA, { type: 'array', items: STRING }, false],
    [FORM_DATA, { ...STRING, ...BYTES }, true],
    ['application/x-www-form-urlencoded', { type: 'integer' }, false],
    ['application/x-www-form-urlencoded', STRING, true],
  ])('as %s keep the schema %j only if a value of it can be sent', async (type, schema, isKept) => {
    expect(await mediaOf(type, { schema })).toEqual(isKept ? { schema } : {});
  });

  it('follows components.mediaTypes', async () => {
    const fields = { openapi: '3.2.0', components: { mediaTypes: { Lines: { itemSchema: STRING } } } };
    const media = await mediaOf('application/jsonl', { $ref: '#/components/mediaTypes/Lines' }, fields);
    expect(media).toEqual({ itemSchema: STRING });
  });

  it('never keeps a media type that would break its header', async () => {
    const { action } = await deriveOperation(body('application/json;\r\nX-A: b', {}));
    expect(Object.keys(action.body.content)).toEqual(['application/json']);
  });
});

describe('Encoding Objects', () => {
  it.each([
    ['3.0.4', 'application/x-www-form-urlencoded', { explode: false }],
    ['3.0.4', FORM_DATA, {}],
    ['3.1.2', FORM_DATA, { explode: false }],
    ['3.1.2', 'multipart/mixed', {}],
  ])('in %s and %s keep %j', async (openapi, type, kept) => {
    expect((await mediaOf(type, { encoding: { a: { explode: false } } }, { openapi })).encoding).toEqual({ a: kept });
  });

  it('nest, and ignore a Content-Type header', async () => {
    const headers = { 'X-A': { required: true, schema: STRING } };
    const inner = { contentType: 'multipart/mixed', prefixEncoding: [{ contentType: 'text/html' }] };
    const itemEncoding = { ...inner, headers: { ...headers, 'Content-Type': { schema: STRING } } };
    const media = await mediaOf('multipart/mixed', { itemEncoding }, { openapi: '3.2.0' });
    expect(media.itemEncoding).toEqual({ ...inner, headers });
  });

  it('take the collection formats of converted form fields', async () => {
    const media = await mediaOf(FORM_DATA, { 'x-collection-formats': { a: ['tsv'] } });
    expect(media.encoding).toEqual({ a: { 'x-collection-formats': ['tsv'] } });
  });
});

describe('raw bytes', () => {
  const png = { type: 'string', contentMediaType: 'image/png' };
  it.each([
    ['image/png', undefined, 'binary'],
    ['application/octet-stream', { maxLength: 9 }, 'binary'],
    ['image/*', png, 'binary'],
    ['*/*', png, 'binary'],
    ['image/png', { ...png, contentEncoding: 'base64' }, undefined],
    ['*/*', {}, undefined],
    ['application/json', png, undefined],
    ['text/csv', {}, undefined],
  ])('%s with %j has the format %s', async (type, schema, format) => {
    expect((await mediaOf(type, { schema })).schema?.format).toBe(format);
  });

  it('are marked in parts, leaving the shared definition alone', async () => {
    const properties = {
      one: {},
      many: { type: 'array', items: {} },
      maybe: { anyOf: [png, { type: 'null' }] },
      json: {},
      text: STRING,
    };
    const media = {
      schema: { $ref: '#/components/schemas/Upload' },
      encoding: { json: { contentType: 'application/json' } },
    };
    const components = { schemas: { Upload: { type: 'object', properties } } };
    const { action, manifest } = await deriveOperation(body(FORM_DATA, media), { components });
    const parts = action.body.content[FORM_DATA].schema.properties;
    expect(parts).toMatchObject({ one: BYTES, many: { items: BYTES }, maybe: { anyOf: [BYTES, {}] }, text: STRING });
    expect(JSON.stringify([parts.json, manifest.$defs])).not.toContain('binary');
  });
});

describe('responses', () => {
  it('keeps codes, ranges and the default', async () => {
    const { action } = await deriveOperation({
      responses: { 200: reply(), '4xx': reply(), default: reply(), ok: reply(), 'x-a': 1 },
    });
    expect(Object.keys(action.responses)).toEqual(['200', '4XX', 'default']);
  });

  it.each([
    ['3.0.4', { default: {} }],
    ['3.1.2', {}],
  ])('reads missing responses in %s as %j', async (openapi, responses) => {
    expect((await deriveOperation({ responses: undefined }, { openapi })).action.responses).toEqual(responses);
  });

  it.each([
    [{ 200: reply('application/xml', 'application/json') }, 'application/json'],
    [{ 200: reply('text/csv', 'text/html'), 400: reply('application/json') }, 'text/csv'],
    [{ default: reply('image/png') }, 'image/png'],
    [{ 204: reply(), default: reply('application/problem+json') }, undefined],
  ])('asks for the preferred type of a success (%#)', async (responses, accept) => {
    expect((await deriveOperation({ responses })).action.accept).toBe(accept);
  });
});
