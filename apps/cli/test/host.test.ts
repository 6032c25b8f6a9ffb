import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import { loopback, scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas } from './support/cli.ts';
import { echo, notes, startHost, TOKEN } from './support/host.ts';

const KEY = 'upstream-key-canary';
const GET_NOTE = '/connectors/notes/get_note';
const body = { path: { id: 7 } };

async function host(flags = [], reply = echo, env = { OAS_SERVER_TOKEN: TOKEN, NOTES_API_KEY: KEY }) {
  const upstream = await loopback(reply);
  const cwd = scratchFolder({ 'api.json': notes });
  const args = [
    'mcp',
    'api.json',
    '--id',
    'notes',
    '--http',
    '--base-url',
    upstream.origin,
    '--retries',
    '0',
    ...flags,
  ];
  return { ...(await startHost(cwd, args, env)), upstream, cwd };
}

/** A reply that waits: `arrived` gives the function that finishes it. */
function held() {
  const events = new EventEmitter();
  return {
    reply: (request, response) => events.emit('arrived', () => echo(request, response)),
    arrived: once(events, 'arrived').then(([finish]) => finish),
  };
}

test('all but /healthz and the static page want the token', async () => {
  const { ask, url, upstream } = await host();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  for (const authorization of [undefined, 'Bearer wrong', `Basic ${TOKEN}`]) {
    for (const path of ['/mcp', GET_NOTE, '/openapi.json', '/elsewhere', '/docs/other.js']) {
      expect((await ask(path, { authorization, body })).status).toBe(401);
    }
  }
  for (const path of ['/healthz', '/docs', '/docs/start.js', '/docs/swagger-ui-bundle.js', '/docs/swagger-ui.css']) {
    expect((await ask(path, { authorization: undefined })).status).toBe(200);
  }
  expect(upstream.requests).toEqual([]);
});

test('with no token set, one is made and printed, but not logged', async () => {
  const { ask, child, log } = await host([], echo, {});
  const [, token] = /^OAS_SERVER_TOKEN=(\S{32,})\n$/.exec(String((await once(child.stdout, 'data'))[0]));
  expect((await ask(GET_NOTE, { body, authorization: `Bearer ${token}` })).status).toBe(200);
  expect(log.join()).not.toContain(token);
});

test('Host and Origin must be its own or a public one', async () => {
  const { ask, url } = await host(['--public-host', 'tools.example']);
  const statusWith = async (headers, path = '/openapi.json') => (await ask(path, headers)).status;
  for (const name of ['evil.example', 'localhost.evil.example', 'evil.example@localhost', '192.0.2.1']) {
    expect(await statusWith({ host: name })).toBe(403);
  }
  for (const origin of ['http://evil.example', 'null', 'http://localhost:1'])
    expect(await statusWith({ origin })).toBe(403);
  expect(await statusWith({ origin: url })).toBe(200);
  expect(await statusWith({ host: 'tools.example', origin: 'https://tools.example' })).toBe(200);
  expect(await statusWith({ host: '192.0.2.1:8000' }, '/healthz')).toBe(200);
  expect(await statusWith({ host: 'evil.example' }, '/healthz')).toBe(403);
});

test('a status says whose fault it is', async () => {
  const reply = ({ url }, response) => url.includes('/0') || response.writeHead(Number(/\d+/.exec(url))).end('{}');
  const { ask } = await host(['--timeout', '1'], reply);
  const statusFor = async (id) => (await ask(GET_NOTE, { body: { path: { id } } })).status;
  expect(await Promise.all([200, 202, 401, 500, 0, 'x'].map(statusFor))).toEqual([200, 200, 424, 502, 504, 400]);
  for (const wrong of ['{', '[]', { ...body, query: { key: 'theirs' } }, { ...body, header: { Host: 'a' } }]) {
    expect((await ask(GET_NOTE, { body: wrong })).status).toBe(400);
  }
  expect((await ask(GET_NOTE)).status).toBe(405);
  expect((await ask('/connectors/notes/constructor', { body })).status).toBe(404);
});

test('no secret crosses over, or reaches a result or the log', async () => {
  const { ask, upstream, child, exited, log } = await host();
  const { raw } = await ask('/connectors/notes/add_note', {
    body: { body: { text: 'private' } },
    'idempotency-key': 'k',
    cookie: 'a=b',
  });
  await ask(`/${TOKEN}?token=${TOKEN}`);
  const [{ url, headers }] = upstream.requests;
  expect([url, headers['idempotency-key'], headers.authorization, headers.cookie]).toEqual([
    `/notes?key=${KEY}`,
    'k',
    undefined,
    undefined,
  ]);
  child.kill('SIGTERM');
  await exited;
  expect(raw + log.join()).not.toMatch(/canary|private/);
  expect(log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ event: 'request', status: 200, outcome: 'ok' }),
  );
});

test('size and concurrency are bounded', async () => {
  const { reply, arrived } = held();
  const { ask } = await host(['--max-body-bytes', '1000', '--max-concurrency', '1'], reply);
  for (const encoding of [undefined, 'chunked']) {
    expect((await ask(GET_NOTE, { body: ' '.repeat(1001), 'transfer-encoding': encoding })).status).toBe(413);
  }
  const batch = [1, 2].map((id) => ({
    jsonrpc: '2.0',
    id,
    method: 'tools/call',
    params: { name: 'notes_auth_revoke' },
  }));
  expect((await ask('/mcp', { body: batch })).json.error.code).toBe('batch');
  const first = ask(GET_NOTE, { body });
  const finish = await arrived;
  expect(await ask(GET_NOTE, { body })).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
  expect((await ask('/healthz')).status).toBe(200);
  finish();
  expect((await first).status).toBe(200);
});

test('the rate is bounded', async () => {
  const { ask } = await host(['--max-rate', '1']);
  const answers = await Promise.all(Array.from({ length: 30 }, () => ask(GET_NOTE, { body })));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 429]));
});

test('SIGTERM lets a call in flight finish', async () => {
  const { reply, arrived } = held();
  const { ask, child, exited, logged } = await host([], reply);
  const call = ask(GET_NOTE, { body });
  const finish = await arrived;
  child.kill('SIGTERM');
  await logged('draining');
  await expect(ask('/healthz')).rejects.toThrow();
  finish();
  expect([(await call).status, await exited]).toEqual([200, [0, null]]);
});

test('a connection that has sent nothing does not hold up a drain', async () => {
  const { ask, url, child, exited, log } = await host(['--drain-timeout', '3']);
  await once(
    connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {}),
    'connect',
  );
  await ask('/healthz');
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  expect(log.join()).not.toContain('drain_timeout');
});

test('MCP answers broken JSON with the parse error of JSON-RPC', async () => {
  const { ask } = await host();
  const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  expect(await ask('/mcp', { body: '{', ...headers })).toMatchObject({
    status: 400,
    json: { error: { code: -32700 } },
  });
});

test('a drain ends at its timeout', async () => {
  const { reply, arrived } = held();
  const { ask, child, exited } = await host(['--drain-timeout', '0.1'], reply);
  const cutOff = expect(ask(GET_NOTE, { body })).rejects.toThrow();
  await arrived;
  child.kill('SIGTERM');
  await cutOff;
  expect(await exited).toEqual([0, null]);
});

test('its own document is supported, and can be used to call it', async () => {
  const { ask, url } = await host();
  const cwd = scratchFolder({ 'host.json': (await ask('/openapi.json')).raw });
  const report = JSON.parse((await oas(cwd, 'check host.json --json')).stdout);
  expect(report).toMatchObject({ status: 'supported', total_operations: 4, issues: [] });
  const args = ['call', 'host.json', 'notes_get_note', '--id', 'host', '--base-url', url, '--validate', 'strict'];
  const { stdout } = await oas(cwd, [...args, '--input', JSON.stringify({ body })], { env: { HOST_TOKEN: TOKEN } });
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: 'ok',
    body: { body: { text: '/notes/7?key=***oas-masked-secret***' } },
  });
});

test('a port in use is explained', async () => {
  const { cwd, url } = await host();
  const result = await oas(cwd, `mcp api.json --http --port ${new URL(url).port}`);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('it is in use') });
});
