import { gzipSync } from 'node:zlib';
import { loopback, testManifest } from '@oas/testkit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createConnector } from '../src/index.ts';
import { answer, authOf, json, jsonOf, named, type Reply, reset, stall } from './setup.ts';

const CALLS = 10_000;
const IN_FLIGHT = 32;

const bomb = gzipSync(Buffer.alloc(32 * 2 ** 20));
const done = json(200, { name: 'done' });

/** Each has a weight, and says whether the server acts on the request before it answers so. */
const FAULTS: Record<string, { weight: number; acts: boolean; reply: Reply }> = {
  none: { weight: 300, acts: true, reply: done },
  reset: { weight: 15, acts: true, reply: reset },
  stall: { weight: 1, acts: true, reply: stall },
  truncated: {
    weight: 15,
    acts: true,
    reply: (_, response) => response.writeHead(200, { 'content-length': 99 }).write('{"na', () => response.destroy()),
  },
  bomb: { weight: 2, acts: true, reply: answer(200, 'application/json', bomb, { 'content-encoding': 'gzip' }) },
  gateway: { weight: 15, acts: true, reply: answer(502) },
  storm: { weight: 40, acts: false, reply: json(429, {}, { 'retry-after': '0' }) },
};

test('every call ends in an outcome, with no repeated write, leaked socket or unhandled rejection', async () => {
  const weighted = Object.entries(FAULTS).map(([name, { weight }]) => ({ weight, arbitrary: fc.constant(name) }));
  const script = fc.sample(fc.oneof(...weighted), { seed: 4, numRuns: 2 * CALLS, unbiased: true });
  const writes = new Map<string, number>();
  let served = 0;
  let token = 0;

  const issuer = await loopback((request, response) =>
    json(200, { access_token: `token-${token}`, token_type: 'Bearer', expires_in: 3600 })(request, response),
  );
  const api = await loopback((request, response) => {
    if (++served % 1500 === 0) token++;
    if (request.headers.authorization !== `Bearer token-${token}`) return answer(401)(request, response);
    const inStorm = served % 2000 < 100;
    const { acts, reply } = FAULTS[inStorm ? 'storm' : script[served % script.length]];
    if (acts && request.url.startsWith('/write')) writes.set(request.url, (writes.get(request.url) ?? 0) + 1);
    return reply(request, response);
  });
  const sockets = new Set();
  api.server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  const rejections: unknown[] = [];
  const onRejection = (reason: unknown) => rejections.push(reason);
  process.on('unhandledRejection', onRejection);

  const common = { parameters: [{ name: 'n', in: 'query' as const }], responses: { 200: jsonOf(named) } };
  const actions = [
    { ...common, name: 'read' },
    { ...common, name: 'post', method: 'POST', path: '/write' },
    { ...common, name: 'revoke', effect: 'write' as const, path: '/write' },
  ];
  const auth = authOf({ type: 'oauth2', flows: { clientCredentials: { tokenUrl: issuer.origin } } });
  const connector = createConnector(testManifest(actions, { auth, trustedOrigins: [issuer.origin] }), {
    baseUrl: api.origin,
    credentials: { clientId: 'id', clientSecret: 'the-secret' },
    timeout: 1000,
    retries: { delay: 1 },
    maxResponseBytes: 2 ** 16,
  });

  const endings = new Set<string>();
  const lostWrites: number[] = [];
  let next = 0;
  async function work() {
    for (let n = next++; n < CALLS; n = next++) {
      const { name } = actions[n % actions.length];
      const { outcome, error } = await connector.call(name, { query: { n } });
      endings.add(error?.code ?? outcome);
      if (outcome === 'ok' && name !== 'read' && !writes.has(`/write?n=${n}`)) lostWrites.push(n);
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, work));

  expect([...endings].sort()).toEqual(['connection_lost', 'ok', 'response_too_large', 'timeout', 'unexpected_status']);
  expect([...writes].filter(([, count]) => count > 1)).toEqual([]);
  expect(lostWrites).toEqual([]);
  expect(issuer.requests.length).toBeLessThanOrEqual(2 * (token + 1));
  await vi.waitFor(() => expect(sockets.size).toBeLessThanOrEqual(IN_FLIGHT), 10_000);
  await connector.close();
  await vi.waitFor(() => expect(sockets.size).toBe(0), 10_000);
  process.off('unhandledRejection', onRejection);
  expect(rejections).toEqual([]);
}, 120_000);
