import { createTransport } from '@oas/egress';
import { loopback } from '@oas/testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAuthenticator } from '../src/index.ts';

const client = { clientId: 'my-app', clientSecret: 'canary/+ 1' };
const read = { security: [{ o: ['read'] }] };
const bearer = async (authorization) => (await authorization).headers.authorization;

/** An authenticator whose token endpoint is at a URL relative to a loopback API. */
async function setUp({
  reply = (_, count) => [200, { access_token: `t${count}`, expires_in: 3600 }],
  ...options
} = {}) {
  const { origin, requests } = await loopback((request, response) => {
    const [status, body, headers] = reply(request, requests.length);
    response.writeHead(status, headers).end(JSON.stringify(body));
  });
  const { send, close } = createTransport({ allowedHosts: [origin], env: {} });
  onTestFinished(close);
  const schemes = { o: { type: 'oauth2', flows: { clientCredentials: { tokenUrl: '../token' } } } };
  const auth = createAuthenticator(
    { schemes },
    { send, baseUrl: `${origin}/api/v1/`, credentials: client, ...options },
  );
  return { auth, requests, origin };
}

test('asks a relative token URL for the declared scopes, then answers at once', async () => {
  const { auth, requests } = await setUp();
  await auth.authorize({ security: [{ o: ['a', 'b'] }] });
  expect(requests).toMatchObject([
    { url: '/api/token', headers: { authorization: `Basic ${btoa('my-app:canary%2F%2B%201')}` } },
  ]);
  expect(Object.fromEntries(new URLSearchParams(String(requests[0].body)))).toEqual({
    grant_type: 'client_credentials',
    scope: 'a b',
  });
  expect(auth.authorize({ security: [{ o: ['a', 'b'] }] })).toMatchObject({ headers: { authorization: 'Bearer t1' } });
});

test('keeps a token for each set of scopes and each tenant', async () => {
  const { auth } = await setUp();
  expect(await bearer(auth.authorize(read))).toBe('Bearer t1');
  expect(await bearer(auth.authorize({ security: [{ o: ['write'] }] }))).toBe('Bearer t2');
  expect(await bearer(auth.authorize({ ...read, credentials: { ...client, clientSecret: 'guess' } }))).toBe(
    'Bearer t3',
  );
  expect(await bearer(auth.authorize(read))).toBe('Bearer t1');
});

test('shares a token among operations that list its scopes in another order', async () => {
  const { auth } = await setUp();
  await auth.authorize({ security: [{ o: ['a', 'b'] }] });
  expect(await bearer(auth.authorize({ security: [{ o: ['b', 'a'] }] }))).toBe('Bearer t1');
});

test.each([0, -1, null, 'never'])('keeps a token that expires in %j until the API rejects it', async (lifetime) => {
  const { auth, requests } = await setUp({ reply: () => [200, { access_token: 't', expires_in: lifetime }] });
  await auth.authorize(read);
  expect([await bearer(auth.authorize(read)), requests.length]).toEqual(['Bearer t', 1]);
});

test('replaces a token shortly before it expires', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { auth } = await setUp();
  await auth.authorize(read);
  vi.advanceTimersByTime(3500_000);
  expect(await bearer(auth.authorize(read))).toBe('Bearer t1');
  vi.advanceTimersByTime(90_000);
  expect(await bearer(auth.authorize(read))).toBe('Bearer t2');
});

test('renews once for many calls that got a 401, early or late', async () => {
  const { auth, requests } = await setUp();
  const [late, ...early] = await Promise.all(Array.from({ length: 10 }, () => auth.authorize(read)));
  await Promise.all(early.map(({ renew }) => renew({})));
  const renewed = await late.renew({});
  expect(renewed).toMatchObject({
    headers: { authorization: 'Bearer t2' },
    secrets: expect.arrayContaining(['t1', 't2', client.clientSecret]),
  });
  expect(renewed.renew).toBeUndefined();
  expect(requests).toHaveLength(2);
});

test('uses a supplied token until the API rejects it', async () => {
  const { auth } = await setUp({ credentials: { ...client, accessToken: 'given' } });
  const first = auth.authorize(read);
  expect(first.headers.authorization).toBe('Bearer given');
  await first.renew({});
  expect(await bearer(auth.authorize(read))).toBe('Bearer t1');
});

test('asks for nothing in a dry run', async () => {
  const { auth, requests } = await setUp();
  expect(await bearer(auth.authorize({ ...read, offline: true }))).toMatch(/^Bearer \S+$/);
  expect(requests).toEqual([]);
});

test.each([
  [400, {}],
  [401, { error: 'unauthorized_client' }],
  [403, {}],
  [422, {}],
])('learns from %i %j that a server takes the secret only in the body', async (...refusal) => {
  const reply = ({ body }) =>
    body.includes('client_secret=') ? [201, { access_token: 't', expires_in: '60', token_type: 'bot' }] : refusal;
  const { auth, requests } = await setUp({ reply });
  expect(await bearer((await auth.authorize(read)).renew({}))).toBe('Bearer t');
  expect(requests).toHaveLength(3);
});

describe('a failure', () => {
  const echo = ({ headers, body }) => [
    401,
    { error: 'invalid_client', error_description: `${client.clientSecret} ${headers.authorization} ${body}` },
  ];

  test.each([
    ['that echoes the request', echo, 'answered 401: invalid_client: *** Basic ***'],
    ['with a 200', () => [200, { ok: false, error: 'bad_code' }], 'answered 200: bad_code'],
    ['with no JSON', () => [502], 'answered 502'],
    ['that redirects', () => [307, {}, { location: '/elsewhere' }], 'answered 307'],
    ['with a token that is no text', () => [200, { access_token: 7 }], 'no access token'],
  ])('%s is explained, holds no secret and is not kept', async (_, reply, reason) => {
    const { auth, requests } = await setUp({ reply });
    const error = await auth.authorize(read).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'token_request_failed', message: expect.stringContaining(reason) });
    expect(error.stack).not.toContain('canary');
    const before = requests.length;
    await expect(auth.authorize(read)).rejects.toThrow(reason);
    expect(requests).toHaveLength(2 * before);
  });

  test('is what a token URL gets if the guard refuses it', async () => {
    const other = await loopback();
    const { auth } = await setUp({ credentials: { ...client, tokenUrl: other.origin } });
    await expect(auth.authorize(read)).rejects.toThrow(`refused ${other.origin}`);
    expect(other.requests).toEqual([]);
  });
});
