import { loopback } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oauthScheme, planOf } from './oauth.ts';
import { answer, collect, inTurn, json, setup } from './setup.ts';

const application = { DEMO_CLIENT_ID: 'app', DEMO_CLIENT_SECRET: 'canary-secret' };
const issue = json(200, { access_token: 'issued' });
const formOf = ({ body }) => [...new URLSearchParams(String(body))].sort();

/** An API that takes the token `issued` from its own `/token`. */
function apiWith({ flows = { clientCredentials: { tokenUrl: '/token' } }, token = issue, ...options }) {
  return setup({
    action: { security: [{ main: ['read'] }] },
    manifest: { auth: planOf(oauthScheme(flows)) },
    options: { env: application, ...options },
    reply: (request, response) =>
      (request.url === '/token' ? token : answer(request.headers.authorization === 'Bearer issued' ? 204 : 401))(
        request,
        response,
      ),
  });
}

test.each([
  [
    'Auth0',
    { tokenParams: 'audience=https%3A%2F%2Fapi.test%2F' },
    'audience=https://api.test/&grant_type=client_credentials&scope=read',
  ],
  ['Entra', { scope: 'api://x/.default' }, 'grant_type=client_credentials&scope=api://x/.default'],
  [
    'Zoom',
    { tokenParams: 'grant_type=account_credentials&account_id=7' },
    'account_id=7&grant_type=account_credentials&scope=read',
  ],
  [
    'RFC 8707',
    { tokenParams: 'resource=a&resource=b&scope=c' },
    'grant_type=client_credentials&resource=a&resource=b&scope=c',
  ],
])('a token request is made as %s wants it, from variables and from code', async (_, { scope, tokenParams }, body) => {
  const env = { ...application, DEMO_SCOPE: scope, DEMO_TOKEN_PARAMS: tokenParams };
  const credentials = { clientId: 'app', clientSecret: 's', scope, tokenParams: new URLSearchParams(tokenParams) };
  for (const options of [{ env }, { credentials }]) {
    const { run, requests } = await apiWith(options);
    expect([(await run()).outcome, formOf(requests[0])]).toEqual(['ok', formOf({ body })]);
  }
});

test('each audience has a token of its own', async () => {
  const { run, requests } = await apiWith({});
  for (const audience of ['a', 'b', 'a'])
    await run({}, { credentials: { clientId: 'app', clientSecret: 's', tokenParams: { audience } } });
  expect(requests.flatMap(({ body }) => /audience=(.)/.exec(String(body))?.[1] ?? [])).toEqual(['a', 'b']);
});

test('a document with no token URL takes one from a variable, which may be a private address', async () => {
  const provider = await loopback(issue);
  const env = { ...application, DEMO_TOKEN_URL: `${provider.origin}/tenant/token` };
  const { run, connector } = await apiWith({ flows: { implicit: {} }, env });
  expect([(await run()).outcome, provider.requests[0].url, connector.warnings()]).toEqual(['ok', '/tenant/token', []]);
});

test.each(['application/x-www-form-urlencoded; charset=utf-8', 'text/plain', undefined])(
  'a form is read as %s',
  async (type) => {
    const { run } = await apiWith({ token: answer(200, type, 'access_token=issued&scope=a%2Cb&expires_in=60\n') });
    expect((await run()).outcome).toBe('ok');
  },
);

test.each([
  ['Twitch', json(403, { status: 403, message: 'invalid client secret' }), '403: invalid client secret'],
  ['Zoom', json(400, { reason: 'Invalid account', error: 'invalid_request' }), '400: invalid_request: Invalid account'],
  ['Okta', json(401, { errorCode: 'invalid_client', errorSummary: 'Bad id' }), '401: invalid_client: Bad id'],
  ['Facebook', json(400, { error: { message: 'Bad app', code: 101 } }), '400: Bad app'],
  ['JSON:API', json(401, { errors: [{ title: 'Denied', detail: 'No such app' }] }), '401: Denied: No such app'],
  ['GitHub', answer(200, 'text/plain', 'error=bad_code&error_description=It+expired.'), '200: bad_code: It expired.'],
  ['a proxy', answer(403, 'text/plain', 'Blocked:\r\ncanary-secret'), '403: Blocked: ***oas-masked-secret***'],
  ['WeChat', json(200, { errcode: 40013, errmsg: 'invalid appid' }), '200: invalid appid'],
  ['an unknown shape', json(400, [{ code: 'SUSPENDED' }]), '400: [{"code":"SUSPENDED"}]'],
  ['XML', answer(400, 'text/xml', '<error>Suspended</error>'), '400: <error>Suspended</error>'],
  ['a failure with a token', json(500, { access_token: 'canary' }), '500: no access token'],
  ['a page', answer(404, 'text/html', '<html>canary</html>'), '404: no access token'],
  ['a bare token', answer(200, 'text/plain', 'canary'), '200: no access token'],
])('the reason of %s is given', async (_, token, reason) => {
  const { run, origin } = await apiWith({ token });
  expect((await run()).error.message).toBe(`could not obtain a token for main: ${origin}/token answered ${reason}`);
});

test('a secret that is an ordinary word is masked only where it stands as the credential', async () => {
  const token = (request, response) =>
    json(400, { message: `invalid client secret: ${request.headers.authorization ?? request.body}` })(
      request,
      response,
    );
  const { run, origin } = await apiWith({ env: { DEMO_CLIENT_ID: 'app', DEMO_CLIENT_SECRET: 'secret' }, token });
  expect((await run()).error.message.split('; ')).toEqual([
    `could not obtain a token for main: ${origin}/token answered 400: invalid client secret: Basic ***oas-masked-secret***`,
    expect.stringMatching(/^and with the secret in the body, 400: invalid client secret: .*&client_secret=\*{3}oas/),
  ]);
});

test('a secret among the further parameters is masked', async () => {
  const env = { DEMO_CLIENT_ID: 'app', DEMO_TOKEN_PARAMS: 'client_assertion=canary.jwt&audience=shelves' };
  const { run } = await apiWith({
    env,
    token: (request, response) => json(400, { message: String(request.body) })(request, response),
  });
  expect((await run()).error.message).toContain('client_assertion=***oas-masked-secret***&audience=shelves');
});

test.each([
  [{ DEMO_CLIENT_ID: 'app' }, undefined, 'DEMO_CLIENT_SECRET or DEMO_REFRESH_TOKEN'],
  [{ DEMO_CLIENT_SECRET: 's' }, undefined, 'DEMO_CLIENT_ID'],
  [{ DEMO_REFRESH_TOKEN: 'r' }, undefined, 'DEMO_CLIENT_ID'],
  [application, { implicit: {} }, 'DEMO_TOKEN_URL'],
])('what %j lacks is named', async (env, flows, missing) => {
  const { run, connector } = await apiWith({ env, flows });
  const said = expect.stringMatching(new RegExp(`main also needs ${missing}$`));
  expect([(await run()).error.message, ...connector.warnings()]).toEqual([said, said]);
});

test.each([
  ['token_expired', 'ok', 3],
  ['channel_not_found', 'business_error', 1],
])("Slack's %s in answer to a write ends as %s", async (error, outcome, count) => {
  const { run, requests } = await setup({
    action: { method: 'POST', okFlag: true },
    manifest: { auth: planOf(oauthScheme({ authorizationCode: { tokenUrl: '/token' } })) },
    options: { credentials: { accessToken: 'stale', clientId: 'app', refreshToken: 'r' } },
    reply: inTurn(json(200, { ok: false, error }), json(200, { ok: true, access_token: 'issued' })),
  });
  expect([(await run()).outcome, requests.length]).toEqual([outcome, count]);
});

test.each(['stream', 'download'])("Slack's token_expired is not handed out as a %s", async (kind) => {
  const { connector, requests } = await setup({
    action: { okFlag: true },
    manifest: { auth: planOf(oauthScheme({ authorizationCode: { tokenUrl: '/token' } })) },
    options: { credentials: { accessToken: 'stale', clientId: 'app', refreshToken: 'r' } },
    reply: inTurn(json(200, { ok: false, error: 'token_expired' }), json(200, { ok: true, access_token: 'issued' })),
  });
  expect([(await connector[kind]('run')).outcome, requests.at(-1).headers.authorization]).toEqual([
    'ok',
    'Bearer issued',
  ]);
});

test.each(['authorizationCode', 'implicit'])(
  'a client id alone may be for a login to %s, so the call warns',
  async (flow) => {
    const { run, connector } = await apiWith({ env: { DEMO_CLIENT_ID: 'app' }, flows: { [flow]: {} } });
    const missing = 'main also needs DEMO_CLIENT_SECRET or DEMO_REFRESH_TOKEN, and DEMO_TOKEN_URL';
    expect([connector.warnings(), (await run()).warnings]).toEqual([[], [expect.stringContaining(missing)]]);
  },
);

test('a list whose refresh token is replaced and kept nowhere says so once', async () => {
  const warnings = [];
  const { run } = await setup({
    manifest: { auth: planOf(oauthScheme({ authorizationCode: { tokenUrl: '/token' } })) },
    options: {
      credentials: { clientId: 'app', refreshToken: 'first' },
      hooks: { onWarning: (text) => warnings.push(text) },
    },
    reply: inTurn(
      json(200, { access_token: 'issued', refresh_token: 'second' }),
      json(200, [1], { link: '</p?page=2>; rel="next"' }),
      json(200, [2]),
    ),
  });
  expect([await collect(run.items()), warnings]).toEqual([[1, 2], [expect.stringContaining('onRefreshToken')]]);
});
