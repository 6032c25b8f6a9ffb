import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loopback } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas, snapshot } from './support/cli.ts';
import { oauthProject, startLogin } from './support/oauth.ts';

// tooling/packaging runs both flows against oidc-provider, in Chromium.

const client = { DEMO_CLIENT_ID: 'app', DEMO_CLIENT_SECRET: 'canary-secret' };

test('a login needs no variable afterwards, shows no secret, and ends with a logout', async () => {
  const { api, cwd, store, call, user } = await oauthProject();
  const { page, ended } = await startLogin(cwd, [], {
    ...store,
    ...client,
    DEMO_TOKEN_PARAMS: 'audience=a&api_key=canary-key',
  });
  expect(Object.fromEntries(page.searchParams)).toEqual({
    response_type: 'code',
    client_id: 'app',
    redirect_uri: expect.stringMatching(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/callback$/),
    scope: 'read',
    audience: 'a',
    state: expect.stringMatching(/^.{32,}$/),
    code_challenge: expect.any(String),
    code_challenge_method: 'S256',
  });
  const forged = await fetch(`${page.searchParams.get('redirect_uri')}?code=theirs&state=guess`);
  expect([forged.status, api.tokenRequests]).toEqual([400, []]);

  const shown = [await (await fetch(page)).text(), await ended];
  expect(shown).toMatchObject([expect.stringContaining('logged in'), { code: 0 }]);
  api.expire();
  shown.push(await call({}, '-v'), await call({}, '--dry-run'), snapshot(join(cwd, 'store')));
  expect(JSON.stringify(shown)).not.toContain('canary');
  expect([await user(), (await call({ DEMO_CLIENT_ID: 'app' })).stderr]).toEqual(['ann', '']);

  const logout = () => oas(cwd, 'logout connectors/demo', { env: store });
  expect(await logout()).toMatchObject({ code: 0, stderr: `Logged out of demo at ${api.origin}\n` });
  expect(await user()).toContain('or run oas login');
  expect(await logout()).toMatchObject({ code: 0, stderr: expect.stringContaining('no login') });
});

test('a logout ends the login of the place that it names, and else all of them', async () => {
  const { api, cwd, store } = await oauthProject();
  for (const version of ['v1', 'v2', 'v3']) {
    const { page, ended } = await startLogin(cwd, ['--base-url', `${api.origin}/${version}`], { ...store, ...client });
    await Promise.all([fetch(page), ended]);
  }
  const logout = async (flags = '') => (await oas(cwd, `logout connectors/demo${flags}`, { env: store })).stderr;
  const ended = (version) => `Logged out of demo at ${api.origin}/${version}\n`;
  expect(await logout(` --base-url ${api.origin}/v2`)).toBe(ended('v2'));
  expect(await logout()).toBe(ended('v1') + ended('v3'));
  expect(readdirSync(store.OAS_STORE)).toEqual(['key']);
});

test('the page is opened in BROWSER, and comes back to a given redirect URI', async () => {
  const { api, cwd, store, user } = await oauthProject();
  const BROWSER = join(cwd, 'browser');
  writeFileSync(BROWSER, `#!${process.execPath}\nfetch(process.argv[2]);`);
  chmodSync(BROWSER, 0o700);
  const args = 'login connectors/demo --redirect-uri http://localhost:0/back';
  expect((await oas(cwd, args, { env: { ...store, ...client, BROWSER } })).code).toBe(0);
  expect([await user(), api.tokenRequests[0].redirect_uri]).toEqual([
    'ann',
    expect.stringMatching(/^http:..localhost:\d+.back$/),
  ]);
});

test.each([
  ['error=access_denied&error_description=No%1B[2J', 'the provider answered access_denied: No'],
  ['code=canary-unknown', '400: invalid_grant'],
])('the answer %s fails with its reason', async (answer, reason) => {
  const { cwd, store, user } = await oauthProject();
  const { page, ended } = await startLogin(cwd, [], { ...store, ...client });
  const { redirect_uri: back, state } = Object.fromEntries(page.searchParams);
  expect((await fetch(`${back}?state=${state}&${answer}`)).status).toBe(400);
  const { code, stderr } = await ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining(reason)]);
  for (const hidden of ['canary', '\u001b']) expect(stderr).not.toContain(hidden);
  expect(await user()).toContain('no credentials were sent');
});

test('what a login lacks is said before the user is sent anywhere', async () => {
  const { api, cwd, store } = await oauthProject();
  for (const [args, env, message] of [
    ['connectors/demo', { DEMO_CLIENT_ID: '' }, 'set DEMO_CLIENT_ID'],
    ['connectors/demo', { OAS_STORE: 'memory' }, 'set OAS_STORE to a folder'],
    ['connectors/demo', { OAS_STORE: 'api.json/store' }, 'set OAS_STORE to a folder'],
    ['connectors/demo --device', {}, 'main has no deviceAuthorizationUrl'],
    ['connectors/demo --redirect-uri http://example.test/back', {}, 'on this machine'],
    ['connectors/demo --authorization-url file:///a', {}, 'does not start with https'],
    ['api.json', {}, 'give --id'],
  ]) {
    const { code, stderr } = await oas(cwd, `login ${args}`, { env: { ...store, ...client, ...env } });
    expect([code > 0, stderr]).toEqual([true, expect.stringMatching(new RegExp(`^error: .*${message}`, 's'))]);
  }
  expect(api.requests.map(({ url }) => url)).toEqual(['/.well-known/openid-configuration']);
});

test("a device endpoint that the document cannot name is found in the metadata of its token URL's server", async () => {
  const { origin } = await loopback(({ url }, response) => {
    const replies = {
      '/.well-known/openid-configuration': { token_endpoint: '/other/token', device_authorization_endpoint: '/other' },
      '/realms/a/.well-known/openid-configuration': {
        token_endpoint: '/realms/a/protocol/token',
        device_authorization_endpoint: '/device',
      },
      '/device': { device_code: 'code', user_code: 'AB', verification_uri: 'https://provider.test', interval: 0.01 },
      '/realms/a/protocol/token': { access_token: 'token' },
    };
    response.writeHead(replies[url] ? 200 : 404).end(JSON.stringify(replies[url]));
  });
  const tokenUrl = `${origin}/realms/a/protocol/token`;
  const flowsAt = () => ({ authorizationCode: { authorizationUrl: `${origin}/auth`, tokenUrl, scopes: {} } });
  const { cwd, store } = await oauthProject({ flowsAt });
  const env = { ...store, ...client, OAS_ALLOWED_HOSTS: '127.0.0.1' };
  expect((await oas(cwd, 'login connectors/demo --device', { env })).stderr).toContain('Logged in');
});

test('a manifest with no authorization URL, as the first release wrote, is given one', async () => {
  const { api, cwd, store, user } = await oauthProject();
  const path = join(cwd, 'connectors/demo/manifest.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"authorizationUrl": ?"[^"]+",/, ''));
  const env = { ...store, ...client };
  expect((await oas(cwd, 'login connectors/demo', { env })).stderr).toContain('or generate the connector again');
  const { page, ended } = await startLogin(cwd, ['--authorization-url', `${api.origin}/authorize`], env);
  await fetch(page);
  expect([(await ended).code, await user()]).toEqual([0, 'ann']);
});

test.each([
  ['access_token=canary-token', 0, 'Logged in'],
  [
    'error=access_denied&error_description=canary-device-7f3a',
    1,
    'answered 200: access_denied: ***oas-masked-secret***',
  ],
])("a device flow in GitHub's dialect ends with %s", async (last, code, message) => {
  const replies = [
    'device_code=canary-device-7f3a&user_code=AB-CD&verification_url=https://provider.test/device&interval=0.01',
    'error=authorization_pending',
    last,
  ];
  const { origin, requests } = await loopback((_, response) => response.end(replies.shift()));
  const flowsAt = () => ({
    deviceAuthorization: { deviceAuthorizationUrl: `${origin}/device`, tokenUrl: `${origin}/token`, scopes: {} },
  });
  const { cwd, store } = await oauthProject({ flowsAt });
  const env = { ...store, DEMO_CLIENT_ID: 'app', OAS_ALLOWED_HOSTS: '127.0.0.1' };
  const ran = await oas(cwd, 'login connectors/demo --device --scope repo', { env });
  expect(ran).toMatchObject({
    code,
    stderr: expect.stringContaining('https://provider.test/device\nThe code is AB-CD'),
  });
  expect(ran.stderr).toContain(message);
  expect(ran.stderr).not.toContain('canary');
  const poll =
    'grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Adevice_code&device_code=canary-device-7f3a&client_id=app';
  expect(requests.map(({ body }) => String(body))).toEqual(['client_id=app&scope=repo', poll, poll]);
});
