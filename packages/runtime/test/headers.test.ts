import { Readable } from 'node:stream';
import { testManifest } from '@oas/testkit';
import { expect, test } from 'vitest';
import { createConnector } from '../src/index.ts';
import { authOf, jsonOf, setup } from './setup.ts';

const env = { DEMO_KEY: 'the-credential' };

test('always sends a User-Agent, and the preferred type as Accept unless the caller names another', async () => {
  const { run, requests } = await setup({ action: { accept: 'application/json' } });
  await run();
  const result = await run({}, { accept: 'text/csv', headers: { 'User-Agent': 'mine' } });
  expect(requests[0].headers).toMatchObject({ accept: 'application/json', 'user-agent': expect.stringMatching(/./) });
  expect(requests[1].headers).toMatchObject({ accept: 'text/csv', 'user-agent': 'mine' });
  expect(result.warnings).toBeUndefined();
});

test("credentials win over the operator's headers, and those over the caller's, which the result says", async () => {
  const { run, requests } = await setup({
    manifest: { auth: authOf({ in: 'header', name: 'X-Key' }) },
    options: { env, headers: { 'x-key': 'operator', 'X-Tenant': 'operator' } },
  });
  const { warnings } = await run({}, { headers: { 'x-tenant': 'caller', 'X-Own': 'caller' } });
  expect(requests[0].headers).toMatchObject({ 'x-key': 'the-credential', 'x-tenant': 'operator', 'x-own': 'caller' });
  expect(warnings).toEqual([
    expect.stringMatching(/x-tenant lost to the client/),
    expect.stringMatching(/x-key lost to a credential/),
  ]);
});

test.each([
  ['query', (request) => request.url, '/p?a=1&key=the-credential'],
  ['cookie', (request) => request.headers.cookie, 'a=1; key=the-credential'],
] as const)("a credential in a %s replaces the caller's value", async (place, read, sent) => {
  const { run, requests } = await setup({
    action: {
      parameters: [
        { name: 'key', in: place, credential: true },
        { name: 'a', in: place },
      ],
    },
    manifest: { auth: authOf({ in: place, name: 'key' }) },
    options: { env },
  });
  const { warnings } = await run({ [place]: { key: 'mine', a: 1 } });
  expect(read(requests[0])).toBe(sent);
  expect(warnings).toEqual([expect.stringContaining('key lost to a credential')]);
});

test('a caller cannot set the framing or the host', async () => {
  const { run, requests, origin } = await setup({ action: { method: 'POST', body: jsonOf({}) } });
  const headers = { Host: 'other.test', 'Content-Length': '1', 'Transfer-Encoding': 'chunked', Connection: 'upgrade' };
  const { warnings } = await run({ body: [1] }, { headers });
  expect(requests[0].headers).toMatchObject({ host: new URL(origin).host, 'content-length': '3' });
  expect(requests[0].body.toString()).toBe('[1]');
  expect(warnings).toHaveLength(4);
});

test('the length that a caller states is used for a stream of unknown size', async () => {
  const body = { content: { 'application/octet-stream': { schema: { format: 'binary' } } } };
  const { run, requests } = await setup({ action: { method: 'PUT', body } });
  await run({ body: Readable.from([Buffer.from('abc')]) }, { headers: { 'content-length': '3' } });
  expect(requests[0].headers['content-length']).toBe('3');
});

test('a required header may come from the options, the client or the transport', async () => {
  const parameters = ['X-A', 'X-B', 'X-Once', 'Content-Length'].map((name) => ({
    name,
    in: 'header' as const,
    required: true,
  }));
  const { run, requests } = await setup({
    action: { parameters, idempotencyHeader: 'X-Once' },
    options: { headers: { 'X-A': 'a' } },
  });
  expect((await run()).validation_errors.map(({ path }) => path)).toEqual(['/X-B', '/X-Once']);
  await run({}, { headers: { 'x-b': 'b' }, idempotencyKey: 'k' });
  expect(requests[0].headers).toMatchObject({ 'x-a': 'a', 'x-b': 'b', 'x-once': 'k' });
});

test.each([
  { headers: { a: 'x\r\nb: c' } },
  { headers: { 'a b': 'x' } },
  { accept: 'a\nb' },
  { timeout: -1 },
  { idempotency_key: 'k' },
  { signal: new AbortController() },
])('refuses the options %j', async (options) => {
  const { run, requests } = await setup();
  expect(await run({}, options as never)).toMatchObject({
    outcome: 'validation_error',
    validation_errors: [{ in: 'options' }],
  });
  expect(requests).toEqual([]);
});

test.each([
  { headers: { a: 'x\ny' } },
  { headers: { 'Content-Length': '1' } },
  { validate: 'loose' },
  { baseURL: 'https://a.test' },
  { timeout: Number.NaN },
  { authSchemes: ['nope'] },
  { effects: { run: 'maybe' } },
])('the client options %j are a usage error', (options) => {
  expect(() => createConnector(testManifest(), options as never)).toThrow(expect.objectContaining({ code: 'usage' }));
});
