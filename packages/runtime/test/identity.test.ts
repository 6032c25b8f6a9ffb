import { logOut, startBrowserLogin } from '@oas/auth/login';
import { oauthApi, testAction } from '@oas/testkit';
import { describe, expect, test, vi } from 'vitest';
import { authSetup } from '../src/index.ts';
import { oauthScheme, planOf, withProvider } from './oauth.ts';
import { authOf, bearer, collect, json, setup } from './setup.ts';

const NOBODY = [undefined, null, {}, { token: undefined }, { token: ' ' }, () => undefined, async () => null];

describe.each([
  ['the environment', { env: { DEMO_KEY: 'operator' } }],
  ['the client', { credentials: { token: 'operator' } }],
  ["the client's headers", { headers: { Authorization: 'Bearer operator' } }],
])("the operator's credential in %s", (_, options) => {
  test.each(NOBODY)('is not lent to a call, stream, page or dry run whose credentials are %s', async (credentials) => {
    const { run, connector, requests } = await setup({ manifest: { auth: bearer }, options, reply: json(200, []) });
    await run({}, { credentials });
    await collect((await run.stream({}, { credentials })).body);
    await collect(run.pages({}, { credentials }));
    await collect(run.items({}, { credentials }));
    const sent = [...requests, await connector.dryRun('run', {}, { credentials })];
    expect(sent.map(({ headers }) => headers.authorization)).toEqual(Array(5).fill(undefined));
    await run({}, {});
    expect(requests.at(-1).headers.authorization).toBe('Bearer operator');
  });
});

test.each(NOBODY)('a client whose credentials are %s does not read the environment', async (credentials) => {
  const { run, requests } = await setup({
    manifest: { auth: bearer },
    options: { env: { DEMO_KEY: 'operator' }, credentials },
  });
  await run();
  expect(requests[0].headers.authorization).toBeUndefined();
});

test("the client's certificate is not lent to a call whose credentials are none", async () => {
  const tls = { ca: 'authority', cert: 'certificate', key: 'key' };
  const send = vi.fn(async () => ({ status: 204, headers: {}, body: new Uint8Array() }));
  const { run } = await setup({ manifest: { auth: authOf({ type: 'mutualTLS', env: {} }) }, options: { tls, send } });
  await run({}, { credentials: undefined });
  await run();
  expect(send.mock.calls.map(([request]) => request.tls)).toEqual([{ ca: 'authority' }, tls]);
});

const client = { clientId: 'app', clientSecret: 'app-secret' };
const application = { DEMO_CLIENT_ID: 'app', DEMO_CLIENT_SECRET: 'app-secret' };

describe("the application's token", () => {
  test.each([
    [{ accessToken: 'expired' }, 'give a new one, or refreshToken to renew it'],
    [{ token: 'expired', accessToken: undefined }, 'give a new one'],
    [{ refreshToken: 'revoked' }, 'invalid_grant'],
    [{ accessToken: undefined }, 'also needs refreshToken'],
    [{ main: null }, 'also needs refreshToken'],
    [{ refreshToken: '' }, 'also needs refreshToken'],
    [{ username: 'ann' }, 'also needs password'],
  ])('does not stand in for a user with %j', async (user, message) => {
    const { api, open } = await withProvider();
    const tenant = open({}, { credentials: { ...client, ...user } });
    for (const _ of [1, 2]) expect(await tenant.user()).toContain(message);
    expect(api.tokenRequests.map((form) => form.grant_type)).not.toContain('client_credentials');
    expect(await tenant.user({ credentials: client })).toBe('application');
  });

  test('does not stand in for an expired token in a variable', async () => {
    const { open } = await withProvider();
    expect(await open({ ...application, DEMO_ACCESS_TOKEN: 'expired' }).user()).toContain(
      'or DEMO_REFRESH_TOKEN to renew',
    );
  });

  test('replaces an expired token where the API has no users', async () => {
    const { api, open } = await withProvider();
    const auth = planOf(oauthScheme({ clientCredentials: { tokenUrl: `${api.origin}/token` } }));
    expect(await open({ ...application, DEMO_ACCESS_TOKEN: 'expired' }, {}, { auth }).user()).toBe('application');
  });
});

describe('a login', () => {
  async function loggedIn({ reply, changesAt = () => ({}), env = application } = {}) {
    const provider = await withProvider(reply);
    const changes = changesAt(provider.api);
    const { plan, options } = authSetup({ ...provider.manifest, ...changes }, provider.optionsWith(env));
    const login = await startBrowserLogin(plan, { ...options, operations: changes.actions }, 'http://127.0.0.1:1/back');
    const { headers } = await fetch(login.url, { redirect: 'manual' });
    const { warnings } = await login.finish(new URL(headers.get('location')).searchParams);
    return { ...provider, changes, warnings, logOut: () => logOut(plan, options) };
  }

  test('serves clients with no variable, is renewed, and ends at once with a logout', async () => {
    const { api, open, logOut } = await loggedIn();
    const running = open();
    expect([await running.user(), api.tokenRequests.length]).toEqual(['ann', 1]);
    api.expire();
    expect([await open().user(), await running.user(), api.tokenRequests.length]).toEqual(['ann', 'ann', 2]);
    expect([await logOut(), await logOut()]).toEqual([[{ scheme: 'main', baseUrl: api.origin }], []]);
    expect(await running.user()).toMatch(/no credentials were sent.*or run oas login$/);
  });

  test.each([...NOBODY, client])('is not lent to the credentials %s in code', async (credentials) => {
    const { open } = await loggedIn();
    expect([await open().user({ credentials }), await open({}, { credentials }).user()]).not.toContain('ann');
  });

  test('is for its own base URL, provider, client and id alone', async () => {
    const { api, open } = await loggedIn();
    const other = await oauthApi();
    const before = api.requests.length;
    await open({}, { baseUrl: other.origin }).run();
    await open({}, { baseUrl: `${api.origin}/staging` }).run();
    await open({}, {}, { auth: planOf(oauthScheme(other.flows)) }).run();
    await open({ DEMO_TOKEN_URL: `${other.origin}/token` }).run();
    await open({ DEMO_CLIENT_ID: 'another' }).run();
    await open({}, {}, { id: 'work', envPrefix: 'WORK' }).run();
    const sent = [...other.requests, ...api.requests.slice(before)];
    expect(sent.map(({ headers }) => headers.authorization)).toEqual(Array(6).fill(undefined));
  });

  test('keeps a call that it does not fit from running as its application', async () => {
    const { api, open, logOut } = await loggedIn();
    const elsewhere = open(application, { baseUrl: `${api.origin}/v2` });
    const before = api.requests.length;
    expect(await elsewhere.user()).toContain(`your login is for ${api.origin}, so the call was not sent`);
    expect(await open({ ...application, DEMO_TOKEN_URL: `${api.origin}/token?v=2` }).user()).toContain('token URL');
    expect(api.requests.length).toBe(before);

    const other = await oauthApi();
    const others = [
      open({ ...application, DEMO_CLIENT_ID: 'another' }),
      open({ ...application, OAS_STORE: 'memory' }),
      open(application, { baseUrl: other.origin }, { auth: planOf(oauthScheme(other.flows)) }),
    ];
    for (const { user } of others) expect(await user()).toBe('application');
    await logOut();
    expect(await elsewhere.user()).toBe('application');
  });

  test('loses to a key that the operation takes, and says so', async () => {
    const key = { type: 'apiKey', in: 'header', name: 'x-key', env: { value: ['DEMO_API_KEY'] } };
    const changesAt = ({ flows }) => ({
      auth: { schemes: { main: oauthScheme(flows), key }, secrets: [] },
      actions: [testAction({ security: [{ main: [] }, { key: [] }] })],
    });
    const { warnings } = await loggedIn({ changesAt, env: { DEMO_CLIENT_ID: 'app', DEMO_API_KEY: 'set' } });
    expect(warnings).toEqual(['DEMO_API_KEY is set, and is used in place of the login']);
  });

  test('loses to a token in a variable, and says so', async () => {
    const { api, open, warnings } = await loggedIn({ env: { ...application, DEMO_ACCESS_TOKEN: 'set' } });
    expect(warnings).toEqual(['DEMO_ACCESS_TOKEN is set, and is used in place of the login']);
    expect(await open({ ...application, DEMO_REFRESH_TOKEN: api.grant('bob') }).user()).toBe('bob');
  });

  test.each([undefined, 'revoked'])("with the refresh token %s does not turn into the application's", async (token) => {
    const { api, open } = await loggedIn({ reply: { refresh_token: token } });
    expect(await open(application).user()).toBe('ann');
    api.expire();
    for (const _ of [1, 2]) expect(await open(application).user()).toContain('run oas login again');
  });

  test("goes before the application's own scheme, wherever the user may call", async () => {
    const changesAt = ({ origin, flows }) => ({
      auth: {
        schemes: {
          app: oauthScheme({ clientCredentials: { tokenUrl: `${origin}/token` } }),
          user: oauthScheme(flows, 'DEMO_USER'),
        },
        secrets: [],
      },
      actions: [
        testAction({ security: [{ app: [] }, { user: [] }] }),
        testAction({ name: 'admin', security: [{ app: [] }] }),
      ],
    });
    const { open, changes } = await loggedIn({ changesAt });
    const { user, connector } = open(application, {}, changes);
    expect([await user(), (await connector.call('admin')).body.user]).toEqual(['ann', 'application']);
  });
});
