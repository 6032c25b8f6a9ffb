import { getEventListeners } from 'node:events';
import { Readable } from 'node:stream';
import { EgressError } from '@oas/egress';
import { loopback } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { retryDelay, transientStatus } from '../src/call/retries.ts';
import { answer, authOf, bearer, collect, inTurn, json, reset, setup, stall } from './setup.ts';

const ok = answer(204);
const redirect = (status: number, location: string) => answer(status, undefined, '', { location });

test.each([
  ['GET', 'read', 2],
  ['PUT', 'write', 2],
  ['DELETE', 'write', 1],
  ['POST', 'read', 2],
  ['GET', 'write', 1],
  ['POST', 'write', 1],
  ['PATCH', 'write', 1],
] as const)('a %s with the effect %s that may have taken effect is sent %i times', async (method, effect, times) => {
  for (const fault of [answer(502), answer(503), answer(504), reset]) {
    const { run, requests } = await setup({
      action: { method },
      options: { effects: { run: effect }, retries: { delay: 1 } },
      reply: inTurn(fault, ok),
    });
    const { outcome, error } = await run();
    expect(outcome === 'ok').toBe(times === 2);
    if (error) expect(error.message).toContain('may have happened');
    expect(requests).toHaveLength(times);
  }
});

test.each([
  [408, 3],
  [429, 3],
  [400, 1],
  [500, 1],
])('a write that gets %i is sent %i times', async (status, times) => {
  const { run, requests } = await setup({ action: { method: 'POST' }, reply: answer(status) });
  expect((await run()).status_code).toBe(status);
  expect(requests).toHaveLength(times);
});

describe('a PUT with a condition is not repeated', () => {
  const parameters = ['ifGenerationMatch', 'if_seq_no', 'cas', 'api-version'].map((name) => ({
    name,
    in: 'query' as const,
    required: false,
    style: 'form' as const,
    explode: true,
  }));
  const action = { method: 'PUT', parameters, body: { content: { 'application/json': {} } } };

  test.each([
    [{}, { 'If-Match': '"1"' }, 1],
    [{}, { 'If-None-Match': '*' }, 1],
    [{}, { 'If-Unmodified-Since': 'Sat, 02 Jan 2027 00:00:00 GMT' }, 1],
    [{}, { 'x-goog-if-generation-match': '0' }, 1],
    [{ query: { ifGenerationMatch: 0 } }, {}, 1],
    [{ query: { if_seq_no: 4 } }, {}, 1],
    [{ query: { cas: 4 } }, {}, 1],
    [{ body: { content: 'a', sha: 'abc' } }, {}, 1],
    [{ body: { metadata: { resourceVersion: '7' } } }, {}, 1],
    [{ query: { 'api-version': '1' }, body: { iframe: 1, notify: true } }, {}, 3],
    [{}, { 'If-Match': '"1"', 'Idempotency-Key': 'k' }, 3],
  ])('%j with the headers %j is sent %i times', async (input, headers, times) => {
    const { run, requests } = await setup({ action, reply: reset });
    await run(input, { headers });
    expect(requests).toHaveLength(times);
  });
});

test.each([
  ['a 500', 'POST', answer(500), true],
  ['a 501', 'POST', answer(501), false],
  ['a 409', 'POST', answer(409), false],
  ['a 429', 'POST', answer(429), false],
  ['a stall', 'POST', stall, true],
  ['a reply that is too large', 'POST', answer(200, 'text/plain', 'x'.repeat(200)), true],
  ['a refusal of its repeat', 'PUT', inTurn(reset, answer(409)), true],
  ['a 500', 'GET', answer(500), false],
])('after %s, a %s says whether it may have happened', async (_, method, reply, says) => {
  const options = { timeout: reply === stall ? 300 : 0, maxResponseBytes: 100 };
  const { run } = await setup({ action: { method, effect: method === 'GET' ? 'read' : 'write' }, options, reply });
  expect((await run()).error?.message.includes('may have happened')).toBe(says);
});

test('a client names the header of an idempotency key, and a call may forgo retries', async () => {
  const options = { idempotencyHeader: 'X-Request-Token' };
  const { run, requests } = await setup({ action: { method: 'POST' }, options, reply: reset });
  await run({}, { idempotencyKey: 'a' });
  await run({}, { idempotencyKey: 'b', retries: 0 });
  expect(requests.map(({ headers }) => headers['x-request-token'])).toEqual(['a', 'a', 'a', 'b']);
});

test('a write that never left is tried again', async () => {
  let attempts = 0;
  const send = async () => {
    if (++attempts === 1) throw new EgressError('connection_failed', 'refused');
    return { status: 204, headers: {}, body: new Uint8Array() };
  };
  const { run } = await setup({ action: { method: 'POST' }, options: { send } });
  expect([(await run()).outcome, attempts]).toEqual(['ok', 2]);
});

test('an idempotency key lets a write be repeated, and stays the same', async () => {
  const { run, requests } = await setup({ action: { method: 'POST' }, reply: inTurn(reset, answer(503), ok) });
  expect((await run({}, { idempotencyKey: 'k' })).outcome).toBe('ok');
  expect(requests.map(({ headers }) => headers['idempotency-key'])).toEqual(['k', 'k', 'k']);
});

test.each([
  [() => Readable.from([Buffer.from('abc')]), ['abc']],
  [() => new Blob(['abc']), ['abc', 'abc']],
])('replays a Blob but never a stream (%#)', async (body, sent) => {
  const content = { 'application/octet-stream': { schema: { format: 'binary' } } };
  const { run, requests } = await setup({
    action: { method: 'PUT', body: { content } },
    reply: inTurn(answer(429), ok),
  });
  await run({ body: body() });
  expect(requests.map((request) => request.body.toString())).toEqual(sent);
});

describe('waits', () => {
  const policy = { limit: 5, delay: 100, maxDelay: 5000 };
  const after = (value: string) => retryDelay(policy, 0, transientStatus(429, { 'retry-after': value }) as never);

  test('double, with jitter', () => {
    const waits = Array.from({ length: 50 }, () => retryDelay(policy, 2, { mayHaveTakenEffect: false }) ?? 0);
    expect(waits.every((wait) => wait >= 200 && wait <= 400)).toBe(true);
    expect(new Set(waits).size).toBeGreaterThan(1);
  });

  test('follow Retry-After, up to a bound', () => {
    expect(after('2')).toBeGreaterThanOrEqual(2000);
    expect(after(new Date(Date.now() + 4000).toUTCString())).toBeGreaterThan(2000);
    expect(after('soon')).toBeLessThanOrEqual(100);
    expect(after('3600')).toBeUndefined();
  });

  test('that would pass the deadline are not begun', async () => {
    const { run, requests } = await setup({ reply: json(429, {}, { 'retry-after': '15' }) });
    expect([(await run({}, { timeout: 10_000 })).status_code, requests.length]).toEqual([429, 1]);
  });
});

describe('the deadline and the signal', () => {
  const never = () => new Promise<never>(() => {});
  const stalls = [
    ['the server', { reply: stall }],
    ['the credentials', { manifest: { auth: bearer }, options: { credentials: never } }],
    ['a hook', { options: { hooks: { sign: never } } }],
  ] as const;

  test.each(stalls)('end a wait for %s', async (_, arrangement) => {
    const { run } = await setup(arrangement);
    expect(await run({}, { timeout: 30 })).toMatchObject({ outcome: 'transport_error', error: { code: 'timeout' } });
    const signal = AbortSignal.timeout(30);
    expect((await run({}, { signal, timeout: 0 })).error?.code).toBe('aborted');
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  test('end a wait between attempts', async () => {
    const { run } = await setup({ reply: json(429, {}, { 'retry-after': '15' }) });
    expect((await run({}, { signal: AbortSignal.timeout(200) })).error?.code).toBe('aborted');
  });

  test('a call that is already cancelled sends nothing', async () => {
    const { run, requests } = await setup();
    expect([(await run({}, { signal: AbortSignal.abort() })).error?.code, requests]).toEqual(['aborted', []]);
  });
});

describe('redirects', () => {
  test('are returned by default', async () => {
    const { run } = await setup({ reply: redirect(302, '/q') });
    expect(await run()).toMatchObject({ status_code: 302, headers: { location: '/q' } });
  });

  test('are followed on request, with credentials on the own origin only', async () => {
    const other = await loopback();
    const { run, requests } = await setup({
      manifest: { auth: authOf({ in: 'header', name: 'X-Key' }), trustedOrigins: [other.origin] },
      options: { followRedirects: true, env: { DEMO_KEY: 'the-key' } },
      reply: inTurn(redirect(307, '/q'), redirect(302, other.origin)),
    });
    expect((await run()).outcome).toBe('ok');
    expect([...requests, ...other.requests].map(({ headers }) => headers['x-key'])).toEqual([
      'the-key',
      'the-key',
      undefined,
    ]);
  });

  test.each([
    ['as it is', 'the-key/0123'],
    ['percent-encoded twice', 'the-key%252F0123'],
    ['in base64', Buffer.from('a=the-key/0123').toString('base64url')],
  ])('and next pages never take a secret to another origin %s', async (_, spelling) => {
    const other = await loopback();
    const target = `${other.origin}/?state=${spelling}`;
    const arrangement = {
      manifest: { auth: bearer, trustedOrigins: [other.origin] },
      options: { followRedirects: true, env: { DEMO_KEY: 'the-key/0123' } },
    };
    const redirected = await setup({ ...arrangement, reply: redirect(302, target) });
    expect((await redirected.run()).error?.code).toBe('address_refused');
    const paged = await setup({ ...arrangement, reply: json(200, [1], { link: `<${target}>; rel="next"` }) });
    await expect(collect(paged.run.items())).rejects.toMatchObject({ code: 'address_refused' });
    expect(other.requests).toEqual([]);
  });

  test('on the own origin keep a key in the query', async () => {
    const { run, requests } = await setup({
      manifest: { auth: authOf({ in: 'query', name: 'key' }) },
      options: { followRedirects: true, env: { DEMO_KEY: 'the-key' } },
      reply: inTurn(redirect(301, '/q?a=1'), ok),
    });
    await run();
    expect(requests[1].url).toBe('/q?a=1&key=the-key');
  });

  test('a write is not repeated because the page that it led to was refused', async () => {
    const { run, requests } = await setup({
      action: { method: 'POST' },
      options: { followRedirects: true },
      reply: inTurn(redirect(303, '/q'), answer(429)),
    });
    await run();
    expect(requests.map(({ method }) => method)).toEqual(['POST', 'GET']);
  });
});
