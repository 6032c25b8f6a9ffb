import type { Action } from '@oas/model';
import { describe, expect, test } from 'vitest';
import { jsonOf, named, setup } from './setup.ts';

const action: Partial<Action> = {
  method: 'POST',
  path: '/pets/{id}',
  parameters: [
    { name: 'id', in: 'path', required: true, schema: { type: 'integer' } },
    { name: 'status', in: 'query', schema: { enum: ['new', 'old'] } },
    { name: 'flag', in: 'query', allowEmptyValue: true, schema: { type: 'boolean' } },
    { name: 'X-Note', in: 'header', schema: { type: 'string' } },
    { name: 'lane', in: 'cookie', schema: { type: 'string' } },
  ],
  body: jsonOf(named),
};
const path = { id: 7 };

test('sends each part to its place', async () => {
  const { run, requests } = await setup({ action });
  const input = {
    path,
    query: { status: 'new' },
    header: { 'x-NOTE': 'n' },
    cookie: { lane: 'l' },
    body: { name: 'é' },
  };
  expect(await run(input)).toEqual({
    outcome: 'ok',
    status_code: 204,
    headers: expect.any(Object),
    body: null,
    validation_errors: [],
  });
  expect(requests[0]).toMatchObject({
    method: 'POST',
    url: '/pets/7?status=new',
    headers: { 'x-note': 'n', cookie: 'lane=l', 'content-type': 'application/json', 'content-length': '13' },
  });
  expect(requests[0].body.toString()).toBe('{"name":"é"}');
});

test.each([
  ['a missing path value', {}, 'path', '/id', 'is required'],
  ['a wrong value', { path, query: { status: 'x' } }, 'query', '/status', 'new'],
  ['a misspelt name', { path, query: { staus: 'new' } }, 'query', '/staus', 'did you mean status?'],
  ['a name in the wrong part', { path, query: { lane: 'l' } }, 'query', '/lane', 'belongs in cookie'],
  ['an inherited name', { path, query: { constructor: 1 } }, 'query', '/constructor', 'not a query parameter'],
  ['an undeclared header', { path, header: { Zebra: 'z' } }, 'header', '/Zebra', "call's options"],
  ['a header given twice', { path, header: { 'X-Note': 'a', 'x-note': 'b' } }, 'header', '/x-note', 'twice'],
  ['a line break in a header', { path, header: { 'X-Note': 'a\r\nb: c' } }, 'header', '/X-Note', ''],
  ['a misspelt part', { path, headers: {} }, 'input', '/headers', 'did you mean header?'],
  ['a parameter at the top', { path, status: 'new' }, 'input', '/status', 'did you mean query.status?'],
  ['a part that is text', { path, query: 'a=1' }, 'query', '', 'plain object'],
  ['a part that is a Map', { path, query: new Map([['status', 'new']]) }, 'query', '', 'plain object'],
  ['an undeclared querystring', { path, querystring: 'a' }, 'querystring', '', 'not a parameter'],
  ['a wrong body', { path, body: { name: 1 } }, 'body', '/name', 'string'],
  ['an input that is a list', [], 'input', '', 'object'],
])('refuses %s and sends nothing', async (_, input, place, pointer, message) => {
  const { run, requests } = await setup({ action });
  expect(await run(input as never)).toMatchObject({
    outcome: 'validation_error',
    status_code: null,
    validation_errors: [{ in: place, path: pointer, message: expect.stringContaining(message) }],
    error: { code: 'invalid_input' },
  });
  expect(requests).toEqual([]);
});

test('reports the faults of all parts at once', async () => {
  const { run } = await setup({ action });
  const { validation_errors } = await run({ query: { status: 1 }, body: {} });
  expect(validation_errors.map((error) => error.in).sort()).toEqual(['body', 'path', 'query']);
});

test('takes a numeric string for a number, an allowed empty value, and undefined for absent', async () => {
  const { run, requests } = await setup({ action });
  await run({ path: { id: '7' }, query: { flag: '', status: undefined, other: undefined } });
  expect(requests[0].url).toBe('/pets/7?flag=');
});

test('with validation off, sends a wrong value but still refuses an unknown name', async () => {
  const { run, requests } = await setup({ action, options: { validate: 'off' } });
  expect((await run({ path, query: { status: 'x' } })).outcome).toBe('ok');
  expect((await run({ path, query: { staus: 'x' } })).outcome).toBe('validation_error');
  expect(requests).toHaveLength(1);
});

describe('bodies', () => {
  test('refuses one where none is declared, and none where one is required', async () => {
    const without = await setup();
    expect((await without.run({ body: {} })).error?.message).toContain('takes no body');
    const required = await setup({ action: { method: 'POST', body: { ...jsonOf({}), required: true } } });
    expect((await required.run()).error?.message).toBe('body is required');
    await required.run({ body: null });
    expect(required.requests[0].body.toString()).toBe('null');
  });

  const patches = {
    'application/json-patch+json': { schema: { type: 'array' } },
    'application/strategic-merge-patch+json': {},
    'application/merge-patch+json': { schema: { type: 'object' } },
  };
  const both = { ...jsonOf(named).content, 'application/x-www-form-urlencoded': { schema: named } };
  const binary = { schema: { type: 'string', format: 'binary' } };
  test.each([
    [patches, [], undefined, 'application/json-patch+json', '[]'],
    [patches, {}, undefined, 'application/merge-patch+json', '{}'],
    [patches, {}, 'application/strategic-merge-patch+json', 'application/strategic-merge-patch+json', '{}'],
    [both, { name: 'a' }, undefined, 'application/json', '{"name":"a"}'],
    [both, { name: 'a' }, 'application/x-www-form-urlencoded', 'application/x-www-form-urlencoded', 'name=a'],
    [both, { name: 'a' }, 'application/vnd.x+json', 'application/vnd.x+json', '{"name":"a"}'],
    [both, 'a,b', 'text/csv', 'text/csv', 'a,b'],
    [{ '*/*': { schema: named } }, { name: 'a' }, undefined, 'application/json', '{"name":"a"}'],
    [{ '*/*': binary }, 'aGk=', undefined, 'application/octet-stream', 'hi'],
    [{ 'image/*': binary }, Buffer.from('hi'), 'image/png', 'image/png', 'hi'],
    [{ 'application/xml': { schema: named } }, '<a/>', undefined, 'application/xml', '<a/>'],
    [{ 'application/yaml': { schema: named } }, 'name: a', undefined, 'application/yaml', 'name: a'],
    [{ 'text/plain': { schema: { type: 'string' } } }, new Blob(['a']), undefined, 'text/plain', 'a'],
  ])('chooses a media type (%#)', async (content, body, contentType, sentType, sent) => {
    const { run, requests } = await setup({ action: { method: 'PATCH', body: { content } as never } });
    expect((await run({ body }, { contentType })).error).toBeUndefined();
    expect([requests[0].headers['content-type'], requests[0].body.toString()]).toEqual([sentType, sent]);
  });

  test('holds an undeclared JSON type to the declared JSON schema', async () => {
    const { run } = await setup({ action: { method: 'POST', body: jsonOf(named) } });
    expect((await run({ body: {} }, { contentType: 'application/vnd.x+json' })).outcome).toBe('validation_error');
  });

  test('does not ask for a field that a credential stands for', async () => {
    const schema = { type: 'object', required: ['token', 'text'] } as const;
    const body = { content: { 'application/x-www-form-urlencoded': { schema } }, credentialFields: ['token'] };
    const { run } = await setup({ action: { method: 'POST', body: body as never } });
    expect((await run({ body: {} })).validation_errors).toMatchObject([{ path: '/text' }]);
  });
});
