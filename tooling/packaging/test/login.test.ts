import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { loopback, openPage, scratchFolder } from '@oas/testkit';
import Provider from 'oidc-provider';
import { expect, onTestFinished, test } from 'vitest';
import { root, run } from './support/workspace.ts';

const OAS = [process.execPath, join(root, 'apps/cli/bin/oas.js')];

/** Does on each of the provider's own pages what a user would: fills in the form, and sends it. */
const USER = `<script>addEventListener('load', () => {
  for (const field of document.querySelectorAll('[name=login], [name=password]')) field.value = 'ann';
  document.forms[0]?.submit();
})</script>`;

/** A provider with one public client, whose refresh tokens work once. */
async function startProvider() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const provider = new Provider(`http://127.0.0.1:${server.address().port}`, {
    clients: [
      {
        client_id: 'cli',
        application_type: 'native',
        token_endpoint_auth_method: 'none',
        grant_types: ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'],
        redirect_uris: ['http://127.0.0.1/callback'],
      },
    ],
    features: { deviceFlow: { enabled: true } },
    pkce: { required: () => true },
    scopes: ['openid', 'offline_access', 'read'],
    rotateRefreshToken: true,
  });
  provider.use(async (context, next) => {
    await next();
    if (context.type === 'text/html' && context.status === 200 && !context.body.includes('DOMContentLoaded'))
      context.body += USER;
  });
  server.on('request', provider.callback());
  return provider;
}

test.each([
  ['in a browser', []],
  ['with a device code', ['--device']],
])('oas login signs in to oidc-provider %s', { timeout: 120_000 }, async (_, flags) => {
  const provider = await startProvider();
  // The API takes each access token once, so every call after the first has to refresh.
  const api = await loopback(async ({ headers }, response) => {
    const token = await provider.AccessToken.find(headers.authorization?.slice('Bearer '.length) ?? '');
    await token?.destroy();
    response.writeHead(token ? 200 : 401, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ user: token?.accountId, scopes: token?.scope.split(' ').sort() }));
  });
  const main = { type: 'openIdConnect', openIdConnectUrl: `${provider.issuer}/.well-known/openid-configuration` };
  const responses = { 200: { description: 'Who', content: { 'application/json': {} } } };
  const document = {
    openapi: '3.1.0',
    info: { title: 'Demo', version: '1' },
    paths: { '/me': { get: { operationId: 'me', security: [{ main: ['read'] }], responses } } },
    components: { securitySchemes: { main } },
  };
  const cwd = scratchFolder({ 'api.json': document });
  const env = { OAS_STORE: join(cwd, 'store'), OAS_ALLOWED_HOSTS: '127.0.0.1' };
  const oas = (...args) => run(cwd, [...OAS, ...args], env);
  await oas('generate', 'api.json', '--id', 'demo', '--base-url', api.origin);

  const login = spawn(OAS[0], [OAS[1], 'login', 'connectors/demo', ...flags], {
    cwd,
    env: { ...env, DEMO_CLIENT_ID: 'cli' },
  });
  onTestFinished(() => void login.kill());
  const lines = [];
  const failed = new Promise((resolve) => {
    createInterface(login.stderr).on('line', (line) => {
      lines.push(line);
      if (line.startsWith('  http')) resolve(openPage(line.trim()));
    });
  });
  const [code] = await Promise.race([once(login, 'close'), failed.then((error) => [error])]);
  expect([code, lines.at(-1)]).toEqual([0, `Logged in to demo at ${api.origin}`]);

  for (const _ of [1, 2, 3]) {
    const { body } = JSON.parse((await oas('call', 'connectors/demo', 'me')).stdout);
    expect(body).toEqual({ user: 'ann', scopes: ['offline_access', 'openid', 'read'] });
  }
  await oas('logout', 'connectors/demo');
  await expect(oas('call', 'connectors/demo', 'me')).rejects.toThrow('or run oas login');
});
