import { loopback } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { answer, authOf, bearer, collect, inTurn, json, reset, setup } from './setup.ts';

test("calls in flight together each carry their own tenant's token, and never the environment's", async () => {
  const { run } = await setup({
    manifest: { auth: bearer },
    options: { env: { DEMO_KEY: 'operator' } },
    reply: (request, response) => json(200, request.headers.authorization ?? 'none')(request, response),
  });
  const tenants = Array.from({ length: 20 }, (_, index) => `tenant-${index}`);
  const results = await Promise.all(tenants.map((token) => run({}, { credentials: async () => ({ token }) })));
  expect(results.map(({ body }) => body)).toEqual(tenants.map((token) => `Bearer ${token}`));
  expect((await run({}, { credentials: {} })).body).toBe('none');
});

test('a manifest whose id was guessed reads no variable', async () => {
  const { run, requests } = await setup({
    manifest: { auth: bearer, envPrefix: undefined },
    options: { env: { DEMO_KEY: 'k' } },
  });
  await run();
  expect(requests[0].headers.authorization).toBeUndefined();
});

test('a scheme can be pinned and given a prefix', async () => {
  const { run, requests } = await setup({
    action: { security: [{ other: [] }] },
    manifest: { auth: authOf({ in: 'header', name: 'Authorization' }) },
    options: { env: { DEMO_KEY: 'k' }, authSchemes: ['main'], authPrefixes: { main: 'token ' } },
  });
  await run();
  expect(requests[0].headers.authorization).toBe('token k');
});

describe('OAuth', () => {
  async function withTokens(reply) {
    let issued = 0;
    const issuer = await loopback((request, response) =>
      json(200, { access_token: `token-${++issued}`, token_type: 'Bearer', expires_in: 3600 })(request, response),
    );
    const auth = authOf({ type: 'oauth2', flows: { clientCredentials: { tokenUrl: `${issuer.origin}/token` } } });
    const options = { credentials: { clientId: 'id', clientSecret: 'the-secret' } };
    const manifest = { auth, trustedOrigins: [issuer.origin] };
    return { issuer, ...(await setup({ action: { method: 'POST' }, manifest, options, reply })) };
  }

  test('a 401 is retried once, with a new token', async () => {
    const { run, requests } = await withTokens(answer(401));
    expect((await run()).status_code).toBe(401);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer token-1', 'Bearer token-2']);
  });

  const issue = json(200, { access_token: 'issued' });
  const client = { clientId: 'id', clientSecret: 'the-secret' };
  const tokensAt = (tokenUrl) => authOf({ type: 'oauth2', flows: { clientCredentials: { tokenUrl } } });

  test.each([
    ['a client', '503', client, answer(503), 2],
    ['a client', 'a reset', client, reset, 2],
    ['a refresh token', '429', { ...client, refreshToken: 'once' }, answer(429), 2],
    ['a refresh token', '503', { ...client, refreshToken: 'once' }, answer(503), 1],
  ])('the request of %s that meets %s is retried as a call is, for all who wait', async (...row) => {
    const [, , credentials, fault, times] = row;
    const { run, requests } = await setup({
      manifest: { auth: tokensAt('/token') },
      options: { credentials },
      reply: inTurn(fault, issue),
    });
    const results = await Promise.all([run(), run(), run()]);
    expect(results.map(({ outcome }) => outcome === 'ok')).toEqual(Array(3).fill(times === 2));
    expect(requests.filter(({ url }) => url === '/token')).toHaveLength(times);
  });

  test("a staging client's secret does not reach a token URL on the public host, unless it is mapped", async () => {
    const production = await loopback(issue);
    const { origin } = production;
    const manifest = {
      auth: tokensAt(`${origin}/token`),
      servers: [{ url: `${origin}/v1` }],
      trustedOrigins: [origin],
    };
    const staging = await setup({ manifest, options: { credentials: client }, reply: issue });
    await staging.run();
    expect([staging.requests.map(({ url }) => url), production.requests]).toEqual([['/token', '/p'], []]);

    const gateway = await setup({ manifest, options: { credentials: client, serverUrls: { [origin]: origin } } });
    await gateway.run();
    expect(production.requests.map(({ url }) => url)).toEqual(['/token']);
  });

  test('a dry run asks for no token', async () => {
    const { connector, issuer } = await withTokens(answer(204));
    expect(await connector.dryRun('run')).toMatchObject({
      headers: { authorization: expect.stringMatching(/^Bearer /) },
    });
    expect(issuer.requests).toEqual([]);
  });
});

describe('a next page', () => {
  const manifest = { auth: authOf({ in: 'query', name: 'key' }) };
  const options = { env: { DEMO_KEY: 'the-credential' }, headers: { 'X-Tenant': 'a' } };
  const linkTo = (url: string) => inTurn(json(200, [1], { link: `<${url}>; rel="next"` }), json(200, [2]));

  test('on the own origin has the credential once', async () => {
    const { run, requests } = await setup({ manifest, options, reply: linkTo('/p?key=the-credential&page=2') });
    expect(await collect(run.items())).toEqual([1, 2]);
    expect(requests[1]).toMatchObject({ url: '/p?page=2&key=the-credential', headers: { 'x-tenant': 'a' } });
  });

  test("on another origin has neither the credential nor the operator's headers", async () => {
    const other = await loopback(json(200, [2]));
    const trusting = { ...manifest, trustedOrigins: [other.origin] };
    const { run } = await setup({ manifest: trusting, options, reply: linkTo(`${other.origin}/q`) });
    expect(await collect(run.items())).toEqual([1, 2]);
    expect([other.requests[0].url, other.requests[0].headers['x-tenant']]).toEqual(['/q', undefined]);

    const echoing = await setup({ manifest: trusting, options, reply: linkTo(`${other.origin}/q?key=the-credential`) });
    await expect(collect(echoing.run.items())).rejects.toMatchObject({ code: 'address_refused' });
    expect(other.requests).toHaveLength(1);
  });
});
