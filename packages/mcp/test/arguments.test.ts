import { describe, expect, test } from 'vitest';
import { toArguments } from '../src/index.ts';
import { object, parameter, posting, ref, replying, serve, text } from './setup.ts';

const sent = ({ requests }) => requests.at(-1).body.toString();

describe('names', () => {
  const clashing = posting(object({ id: { type: 'integer' } }), {
    path: '/p/{id}',
    parameters: [parameter('path', 'id', { required: true }), parameter('query', 'id', { schema: { enum: ['q'] } })],
  });

  test('on a clash the body property keeps the name, and each value goes to its own place', async () => {
    const server = await serve(clashing);
    expect(Object.keys(server.schema.properties).slice(0, 3)).toEqual(['id__path', 'id__query', 'id']);
    await server.call({ id__path: 'p', id__query: 'q', id: 1 });
    expect([server.requests[0].url, sent(server)]).toEqual(['/p/p?id=q', '{"id":1}']);
  });

  test('an error names each argument as the model wrote it, and nothing is sent', async () => {
    const { call, requests } = await serve(clashing);
    const result = await call({ id__query: 'wrong', id: true });
    expect(result.isError).toBe(true);
    expect(result.validation_errors.map(({ argument }) => argument).sort()).toEqual(['id', 'id__path', 'id__query']);
    expect(result.error.message).toContain('argument "id__path" is required');
    expect(requests).toEqual([]);
  });

  test.each(['Date<', '$filter', 'a[b]', '名前', '__proto__', 'x'.repeat(70), 'a b'])('%s is aliased', async (name) => {
    const parameters = [name, 'Date>', 'filter', '年齢'].map((each) => parameter('query', each));
    const { schema, call, requests } = await serve({ parameters });
    const aliases = Object.keys(schema.properties).slice(0, 4);
    for (const alias of aliases) expect(alias).toMatch(/^[a-zA-Z0-9_.-]{1,64}$/);
    await call(Object.fromEntries(aliases.map((alias, index) => [alias, `v${index}`])));
    const query = [...new URL(requests[0].url, 'http://x').searchParams];
    expect(query).toEqual(parameters.map((each, index) => [each.name, `v${index}`]));
  });

  test("an API's own _fields keeps its name", async () => {
    const server = await serve({ parameters: [parameter('query', '_fields')] }, { reply: replying({ a: 1, b: 2 }) });
    expect((await server.call({ _fields: 'x', __fields: ['a'] })).body).toEqual({ a: 1 });
    expect(server.requests[0].url).toBe('/p?_fields=x');
  });

  test('an unknown argument is refused, with the nearest', async () => {
    const { call } = await serve({ parameters: [parameter('query', 'limit')] });
    expect((await call({ limt: 1 })).error.message).toMatch(/"limt".*did you mean limit/);
  });
});

describe('nothing is lost', () => {
  const union = { oneOf: [object({ cat: text }), object({ dog: text })] };
  const nullable = object({ a: { type: ['string', 'null'] } }, { type: ['object', 'null'] });
  test.each([
    ['a union', union, { body: { dog: 'Rex' } }, '{"dog":"Rex"}'],
    ['allOf', { allOf: [object({ a: text }), object({ b: text })] }, { a: '1', b: '2' }, '{"a":"1","b":"2"}'],
    ['a list', { type: 'array' }, { body: [1] }, '[1]'],
    ['a scalar', text, { body: '[1]' }, '"[1]"'],
    ['a null property', nullable, { a: null }, '{"a":null}'],
    ['a null body', nullable, { _body: null }, 'null'],
    ['an empty body', object({ a: text }), {}, '{}'],
    [
      'extra properties',
      object({ a: text }, { additionalProperties: true }),
      { b: { c: [false] } },
      '{"b":{"c":[false]}}',
    ],
    ['an object as JSON text', object({ a: object({ b: text }) }), { a: '{"b":"c"}' }, '{"a":{"b":"c"}}'],
    ['the same beside an enum', object({ a: { anyOf: [object({}), { enum: [''] }] } }), { a: '{}' }, '{"a":{}}'],
    ['a body as JSON text', { type: 'array' }, { body: '[1]' }, '[1]'],
    ['JSON text where a string fits', object({ a: { type: ['string', 'object'] } }), { a: '{}' }, '{"a":"{}"}'],
    ['a large integer', object({ a: { type: 'integer' } }), { a: 9007199254740993n }, '{"a":9007199254740993}'],
    [
      'one as text',
      { type: 'array', items: { type: 'integer' } },
      { body: ['9007199254740993'] },
      '[9007199254740993]',
    ],
  ])('%s', async (_, schema, args, body) => {
    const server = await serve(posting(schema));
    expect((await server.call(args)).outcome).toBe('ok');
    expect(sent(server)).toBe(body);
  });

  test('raw bytes are taken as base64', async () => {
    const content = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };
    const { call, requests } = await serve({ method: 'POST', body: { content } });
    await call({ body: 'AAH/' });
    expect([[...requests[0].body], requests[0].headers['content-type']]).toEqual([
      [0, 1, 255],
      'application/octet-stream',
    ]);
  });

  test('a read-only property is not advertised, and is sent if given', async () => {
    const $defs = { Pet: object({ id: { ...text, readOnly: true }, name: text }, { required: ['id', 'name'] }) };
    const server = await serve(posting(ref('Pet')), { manifest: { $defs } });
    expect([server.schema.required, server.schema.properties.id]).toEqual([['name'], undefined]);
    await server.call({ name: 'a', id: 'b' });
    expect(sent(server)).toBe('{"name":"a","id":"b"}');
  });

  test('toArguments keeps an extra property apart from a parameter of its name', async () => {
    const server = await serve(
      posting(object({ a: text }), { parameters: [parameter('query', 'q')], idempotencyHeader: 'Idempotency-Key' }),
    );
    const input = { query: { q: '1' }, body: { a: '2', q: '3' } };
    await server.call(toArguments(server.api, server.api.manifest.actions[0], input, { idempotencyKey: 'k' }));
    expect(server.requests[0]).toMatchObject({ url: '/p?q=1', headers: { 'idempotency-key': 'k' } });
    expect(sent(server)).toBe('{"a":"2","q":"3"}');
  });
});

describe('the host and the credentials are out of reach', () => {
  const auth = {
    schemes: { key: { type: 'apiKey', in: 'query', name: 'api_key', env: { value: ['DEMO_API_KEY'] } } },
    defaultScheme: 'key',
    secrets: [],
  };

  test.each(['Host', 'Authorization', 'cookie', 'X-Forwarded-Host', 'X-HTTP-Method-Override', 'X-Tenant'])(
    'the header parameter %s',
    async (name) => {
      const client = { headers: { 'x-tenant': 'ours' } };
      const { schema, call, requests } = await serve({ parameters: [parameter('header', name)] }, { client });
      expect(Object.keys(schema.properties)).toEqual(['_fields']);
      for (const key of [name, `${name}__header`]) expect((await call({ [key]: 'theirs' })).isError).toBe(true);
      expect(requests).toEqual([]);
    },
  );

  test.each(['options', 'headers', 'credentials', 'baseUrl', 'api_key'])('%s is no argument', async (name) => {
    const parameters = [parameter('query', 'api_key', { credential: true })];
    const { call, requests } = await serve({ parameters }, { manifest: { auth } });
    expect([(await call({ [name]: 'theirs' })).isError, requests]).toEqual([true, []]);
  });

  test('a credential cannot come in through an exploded object or an open form', async () => {
    const body = {
      content: { 'application/x-www-form-urlencoded': { schema: object({ a: text }) } },
      credentialFields: ['token'],
    };
    const parameters = [parameter('query', 'filter', { schema: { type: 'object' } })];
    const { call, requests } = await serve({ method: 'POST', parameters, body }, { manifest: { auth } });
    expect((await call({ filter: { api_key: 'theirs' } })).error.message).toContain('"filter.api_key"');
    expect((await call({ token: 'theirs' })).error.message).toContain('"token"');
    expect(requests).toEqual([]);
  });

  test.each([
    [parameter('query', 'q', { allowReserved: true }), 'a&api%5Fkey=theirs'],
    [parameter('query', 'q', { allowReserved: true, schema: {} }), ['a', 'b&api_key=theirs']],
    [{ in: 'querystring', name: 'q', content: { 'application/x-www-form-urlencoded': {} } }, 'api_key=theirs'],
  ])('nor through text that is sent as it is (%#)', async (carrier, q) => {
    const { call, requests } = await serve({ parameters: [carrier] }, { manifest: { auth } });
    expect([(await call({ q })).error.message, requests]).toEqual([expect.stringContaining('"q.api_key"'), []]);
  });

  test('a file name is never read', async () => {
    const content = { 'multipart/form-data': { schema: object({ file: { type: 'string', format: 'binary' } }) } };
    const { call, requests } = await serve({ method: 'POST', body: { content } });
    const path = import.meta.filename;
    for (const file of [path, `@${path}`, { path }]) expect((await call({ file })).isError).toBe(true);
    expect(requests).toEqual([]);
  });

  test('an echoed credential is masked', async () => {
    const reply = (request, response) => replying({ url: request.url })(request, response);
    const client = { env: { DEMO_API_KEY: 'canary-secret' }, redact: false };
    const { call, requests } = await serve({}, { reply, client, manifest: { auth } });
    expect(JSON.stringify(await call())).not.toContain('canary-secret');
    expect(requests[0].url).toBe('/p?api_key=canary-secret');
  });
});

test('properties of a union that are given flat are blamed by those names', async () => {
  const { call } = await serve(posting({ oneOf: [object({ a: text }, { required: ['a'] })] }));
  expect((await call({ a: 1 })).error.message).toMatch(/^argument "a" /);
  expect((await call({ body: { a: 1 } })).error.message).toMatch(/^argument "body.a" /);
});

test('a required parameter that no argument can give is said to be for the operator', async () => {
  const { call } = await serve({ parameters: [parameter('header', 'X-Forwarded-For', { required: true })] });
  expect((await call()).error.message).toMatch(/X-Forwarded-For is required.*operator/);
});
