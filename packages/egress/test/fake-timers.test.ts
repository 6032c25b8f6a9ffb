import { mock } from 'node:test';
import { loopback } from '@oas/testkit';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { get, textOf } from './setup.ts';

const TIMERS = ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate', 'Date', 'performance'];

afterEach(() => {
  vi.useRealTimers();
  mock.timers.reset();
});

describe.each([
  ['vitest', () => vi.useFakeTimers(), true],
  // Node's own fetch lies outside Jest's sandbox, and so never meets its fakes.
  ['Jest, which also holds microtasks back', () => vi.useFakeTimers({ toFake: [...TIMERS, 'queueMicrotask'] }), false],
  ['node:test', () => mock.timers.enable(), true],
])('under the fake timers of %s', (_, fake, reachesFetch) => {
  test.each(['before the import', 'after the import', 'between calls'])('installed %s, calls end', async (when) => {
    const { origin, requests } = await loopback((_, response) => response.end('ok'));
    vi.resetModules();
    if (when === 'before the import') fake();
    const { createTransport, createFetchTransport } = await import('../src/index.ts');
    if (when === 'after the import') fake();
    const policy = { trustedOrigins: [origin] };
    const transports = [createTransport(policy), ...(reachesFetch ? [createFetchTransport(fetch, policy)] : [])];
    for (const { send } of transports) await send(get(origin));
    if (when === 'between calls') fake();

    async function* upload() {
      yield Buffer.from('x');
    }
    for (const { send, close } of transports) {
      expect([textOf(await send(get(origin))), textOf(await send(get(origin)))]).toEqual(['ok', 'ok']);
      await send(get(origin, { method: 'PUT', body: upload() }));
      expect(String(requests.at(-1).body)).toBe('x');
      await close();
    }
  });
});
