import { once } from 'node:events';
import { createServer } from 'node:http';
import { createTransport } from '@oas/egress';
import Provider from 'oidc-provider';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { createAuthenticator } from '../src/index.ts';

const server = createServer();
await once(server.listen(0, '127.0.0.1'), 'listening');
const issuer = `http://127.0.0.1:${server.address().port}`;
const SECRET = 'a secret: with %, + and &';

const provider = new Provider(issuer, {
  clients: [
    {
      client_id: 'app:1',
      client_secret: SECRET,
      grant_types: ['client_credentials', 'authorization_code', 'refresh_token'],
      redirect_uris: [`${issuer}/callback`],
    },
  ],
  features: { clientCredentials: { enabled: true }, devInteractions: { enabled: false } },
  scopes: ['openid', 'offline_access', 'read', 'write'],
  ttl: { AccessToken: 600, ClientCredentials: 600, Grant: 600, IdToken: 600, RefreshToken: 600 },
  rotateRefreshToken: true,
  findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
});
server.on('request', provider.callback());

let grants = 0;
provider.on('grant.success', () => grants++);
beforeEach(() => {
  grants = 0;
});

const { send, close } = createTransport({ allowedHosts: [issuer], env: {} });
afterAll(async () => {
  await close();
  server.close();
});

const variables = { clientId: ['D_CLIENT_ID'], clientSecret: ['D_CLIENT_SECRET'], refreshToken: ['D_REFRESH_TOKEN'] };
const oauth2 = { type: 'oauth2', flows: { clientCredentials: { tokenUrl: `${issuer}/token` } } };
const openId = { type: 'openIdConnect', openIdConnectUrl: `${issuer}/.well-known/openid-configuration` };
const call = { security: [{ o: ['read'] }] };

const authenticator = (scheme, env = {}, options = {}) =>
  createAuthenticator(
    { schemes: { o: { ...scheme, env: variables } } },
    { send, env: { D_CLIENT_ID: 'app:1', D_CLIENT_SECRET: SECRET, ...env }, ...options },
  );

const tokenIn = ({ headers }) => headers.authorization.replace('Bearer ', '');

/** The refresh token that a login in a browser would have left. */
async function logIn(accountId) {
  const scope = 'openid offline_access';
  const grant = new provider.Grant({ accountId, clientId: 'app:1' });
  grant.addOIDCScope(scope);
  const client = await provider.Client.find('app:1');
  return new provider.RefreshToken({
    accountId,
    client,
    scope,
    grantId: await grant.save(),
    gty: 'authorization_code',
  }).save();
}

test.each([oauth2, openId])('$type: fifty calls share one token with the declared scope', async (scheme) => {
  const auth = authenticator(scheme);
  const tokens = new Set((await Promise.all(Array.from({ length: 50 }, () => auth.authorize(call)))).map(tokenIn));
  expect([tokens.size, grants]).toEqual([1, 1]);
  expect(await provider.ClientCredentials.find([...tokens][0])).toMatchObject({ clientId: 'app:1', scope: 'read' });
});

test('a wrong secret is reported, not quoted', async () => {
  const error = await authenticator(oauth2, { D_CLIENT_SECRET: 'canary' })
    .authorize(call)
    .catch((thrown) => thrown);
  expect(error.message).toContain('401: invalid_client');
  expect(error.message).not.toContain('canary');
});

// The provider revokes the whole grant if a replaced refresh token comes back.
test.each([false, true])('a refresh token is rotated (stored by the caller: %s)', async (stores) => {
  const rotations = [];
  let refreshToken = await logIn('ann');
  const onRefreshToken = ({ next }) => {
    rotations.push(next);
    if (stores) refreshToken = next;
  };
  const credentials = () => ({ clientId: 'app:1', clientSecret: SECRET, refreshToken });
  const auth = authenticator(oauth2, {}, { credentials, onRefreshToken });
  await Promise.all([auth.authorize(call), auth.authorize({ security: [{ o: ['write'] }] })]);
  const renewed = await (await auth.authorize(call)).renew({});
  expect([grants, new Set(rotations).size]).toEqual([2, 2]);
  expect(renewed.secrets).toContain(rotations[1]);
  expect(await provider.AccessToken.find(tokenIn(renewed))).toMatchObject({ accountId: 'ann' });
});

test('tenants of one client each get their own token', async () => {
  const auth = authenticator(openId, { D_REFRESH_TOKEN: await logIn('operator') });
  const accounts = ['ann', 'bob', 'cy'].map(async (name) => {
    const credentials = { clientId: 'app:1', clientSecret: SECRET, refreshToken: await logIn(name) };
    return (await provider.AccessToken.find(tokenIn(await auth.authorize({ ...call, credentials })))).accountId;
  });
  expect(await Promise.all(accounts)).toEqual(['ann', 'bob', 'cy']);
});
