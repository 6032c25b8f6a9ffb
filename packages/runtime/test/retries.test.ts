import { getEventListeners } from 'node:events';
import { Readable } from 'node:stream';
import { EgressError } from '@oas/egress';
import { loopback } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { responseSetback, retryDelay } from '../src/call/retries.ts';
import { answer, authOf, bearer, inTurn, json, reset, setup, stall } from './setup.ts';

const ok = answer(204);
const redirect = (status: number, location: string) => answer(status, undefined, '', { location });

test.each([
  ['GET', 'read', 2],
  ['PUT', 'write', 2],
  ['DELETE', 'write', 2],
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
    expect((await run()).outcome === 'ok').toBe(times === 2);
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
  const after = (value: string) => retryDelay(policy, 0, responseSetback(429, { 'retry-after': value }) as never);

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
