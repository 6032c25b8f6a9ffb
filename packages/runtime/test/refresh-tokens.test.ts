import { createHash } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderStore, memoryStore } from '@oas/store';
import { oauthApi, scratchFolder } from '@oas/testkit';
import { describe, expect, test, vi } from 'vitest';
import { oauthScheme, planOf, withProvider } from './oauth.ts';

const variables = (token) => ({ DEMO_CLIENT_ID: 'app', DEMO_REFRESH_TOKEN: token });

describe('a refresh token in a variable', () => {
  test('is replaced in the store, so that each later client goes on from there', async () => {
    const { api, open } = await withProvider();
    const env = variables(api.grant('ann'));
    for (const _ of [1, 2, 3]) {
      const result = await open(env).run();
      expect([result.body.user, result.warnings]).toEqual(['ann', undefined]);
      api.expire();
    }
    expect(api.tokenRequests).toHaveLength(3);
  });

  test('is spent once by clients that race, also after a 401', async () => {
    const { api, open } = await withProvider();
    const env = variables(api.grant('ann'));
    const clients = Array.from({ length: 6 }, () => open(env));
    for (const requests of [1, 2]) {
      expect(await Promise.all(clients.map(({ user }) => user()))).toEqual(Array(6).fill('ann'));
      expect(api.tokenRequests).toHaveLength(requests);
      api.expire();
    }
  });

  test('wins over the stored one when it is new, and loses nothing of the old', async () => {
    const { api, open } = await withProvider();
    const [ann, bob] = ['ann', 'bob'].map((user) => variables(api.grant(user)));
    for (const [env, user] of [
      [ann, 'ann'],
      [bob, 'bob'],
      [ann, 'ann'],
    ]) {
      expect(await open(env).user()).toBe(user);
      api.expire();
    }
  });

  test.each([
    ['scope', { DEMO_SCOPE: 'narrow' }, () => ({})],
    ['audience', { DEMO_TOKEN_PARAMS: 'audience=other' }, () => ({})],
    ['client secret', { DEMO_CLIENT_SECRET: 'new-secret' }, () => ({})],
    ['base URL', {}, (origin) => ({ baseUrl: `${origin}/v2` })],
  ])('is carried on for another %s, which gets an access token of its own', async (_, more, optionsAt) => {
    const { api, open } = await withProvider();
    const env = variables(api.grant('ann'));
    const bodies = [(await open(env).run()).body, (await open({ ...env, ...more }, optionsAt(api.origin)).run()).body];
    expect(bodies.map(({ user }) => user)).toEqual(['ann', 'ann']);
    expect(bodies[1].authorization).not.toBe(bodies[0].authorization);
    expect((await open(env).run()).body).toEqual(bodies[0]);
  });

  test('shows nothing of its record to another provider or client', async () => {
    const { api, open } = await withProvider();
    const other = await oauthApi();
    const env = variables(api.grant('ann'));
    await open(env).run();
    await open(env, { baseUrl: other.origin }, { auth: planOf(oauthScheme(other.flows)) }).run();
    await open({ ...env, DEMO_CLIENT_ID: 'another' }).run();
    const sent = [...other.tokenRequests, ...api.tokenRequests].map((form) => form.refresh_token);
    expect([sent, other.requests.length]).toEqual([Array(3).fill(env.DEMO_REFRESH_TOKEN), 1]);
  });

  test.each([
    [
      'cannot be made',
      () => ({ OAS_STORE: join(scratchFolder({ file: '' }), 'file/store') }),
      /OAS_STORE.*volume.*memory/,
    ],
    ['has a malformed key', () => ({ OAS_STORE_KEY: 'short' }), /OAS_STORE_KEY must hold/],
    ['is a URL', () => ({ OAS_STORE: 'db://host' }), /OAS_STORE must be/],
  ])('is not spent if the store %s', async (_, store, message) => {
    const { api, open } = await withProvider();
    const { error } = await open({ ...variables(api.grant('ann')), ...store() }).run();
    expect(error).toEqual({ code: 'credentials_unavailable', message: expect.stringMatching(message) });
    expect(api.requests).toEqual([]);
  });

  test('is not spent again if its record cannot be read', async () => {
    const { api, open, folder } = await withProvider();
    const env = variables(api.grant('ann'));
    await open(env).run();
    expect(await open({ ...env, OAS_STORE_KEY: `${'A'.repeat(43)}=` }).user()).toContain('another key');
    writeFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name !== 'key'),
      ),
      '{',
    );
    expect(await open(env).user()).toContain('is damaged');
    expect(api.tokenRequests).toHaveLength(1);
  });

  test.each([
    [{}, [expect.stringContaining('set OAS_STORE to a folder')]],
    [{ refresh_token: undefined }, undefined],
  ])('is kept in memory on request, with a warning if it is replaced (%#)', async (reply, warnings) => {
    const { api, open } = await withProvider(reply);
    const result = await open({ ...variables(api.grant('ann')), OAS_STORE: 'memory' }).run();
    expect([result.outcome, result.warnings]).toEqual(['ok', warnings]);
  });

  test.each(['times out', 'is cancelled'])('is stored though the call %s and the client is closed', async (how) => {
    const { api, open } = await withProvider();
    const env = variables(api.grant('ann'));
    const { run, connector } = open(env, how === 'times out' ? { timeout: 50 } : {});
    const cancel = new AbortController();
    const running = run({ signal: cancel.signal });
    api.beforeReply = async () => {
      if (how === 'is cancelled') cancel.abort();
      await running;
      await new Promise((resolve) => setTimeout(resolve, 100));
    };
    expect((await running).outcome).toBe('transport_error');
    await connector.close();
    expect([await open(env).user(), api.tokenRequests.length]).toEqual(['ann', 1]);
  });

  test('is stored though its lock is taken away while the provider answers', async () => {
    const { api, open, folder } = await withProvider();
    const env = variables(api.grant('ann'));
    api.beforeReply = () =>
      rmSync(
        join(
          folder,
          readdirSync(folder).find((name) => name.endsWith('.lock')),
        ),
        { recursive: true },
      );
    expect(await open(env).user()).toBe('ann');
    api.expire();
    expect(await open(env).user()).toBe('ann');
  });

  test('that the provider refuses is named, and not quoted', async () => {
    const { open } = await withProvider();
    const message = await open(variables('canary-unknown')).user();
    expect(message).toMatch(/400: invalid_grant: cannot grant.*put a new token in DEMO_REFRESH_TOKEN/);
    expect(message).not.toContain('canary');
  });

  // Users have such records. Never bring this one up to date: mend what reads it.
  test('goes on from a record of format version 1', async () => {
    const { api, open, folder } = await withProvider();
    const id = createHash('sha256').update(`["${api.origin}/token","app","first"]`).digest('hex');
    const record = `{"format_version":1,"refreshToken":"${api.grant('ann')}","access":{"0f":{"token":"a","replaceAt":1}}}`;
    await folderStore(folder).lock(`oauth/refresh/${id}`, ({ write }) => write(record));
    expect(await open(variables('first')).user()).toBe('ann');
  });
});

describe('a refresh token in code', () => {
  const inCode = (api, more = {}) => ({ credentials: { clientId: 'app', refreshToken: api.grant('ann') }, ...more });

  test('is kept in memory alone, and the result warns of that', async () => {
    const { api, open, folder } = await withProvider();
    const { run, user } = open({}, inCode(api));
    expect((await run()).warnings).toEqual([expect.stringContaining('onRefreshToken or a store')]);
    api.expire();
    expect([await user(), readdirSync(folder)]).toEqual(['ann', []]);
  });

  test('has one chain for all the scopes that it is used with', async () => {
    const { api, open } = await withProvider();
    const { credentials } = inCode(api);
    const { user } = open();
    const users = ['a', 'b', 'c'].map((scope) => user({ credentials: { ...credentials, scope } }));
    expect(await Promise.all(users)).toEqual(['ann', 'ann', 'ann']);
  });

  test("goes to the caller's store, apart from each other tenant's", async () => {
    const { api, open } = await withProvider();
    const store = folderStore(scratchFolder());
    const tenants = ['ann', 'bob'].map((user) => ({ credentials: { clientId: 'app', refreshToken: api.grant(user) } }));
    for (const _ of [1, 2]) {
      const results = await Promise.all(tenants.map(open({}, { store }).run));
      expect(results.map(({ body, warnings }) => [body.user, warnings])).toEqual([
        ['ann', undefined],
        ['bob', undefined],
      ]);
      api.expire();
    }
  });

  test('is not used until onRefreshToken has taken its replacement, which is offered again after a failure', async () => {
    const { api, open } = await withProvider();
    const onRefreshToken = vi.fn().mockRejectedValueOnce(new Error('canary'));
    const { run, user } = open({}, inCode(api, { hooks: { onRefreshToken } }));
    expect([await user(), api.requests.length]).toEqual(['the onRefreshToken function failed', 1]);
    const result = await run();
    expect([result.body.user, result.warnings, api.tokenRequests.length]).toEqual(['ann', undefined, 1]);
    const [[first], [second]] = onRefreshToken.mock.calls;
    expect([first.previous, second]).toEqual([api.tokenRequests[0].refresh_token, first]);
  });

  test('is not used until the store has taken its replacement, which a later call tries again', async () => {
    const { api, open } = await withProvider();
    const inner = memoryStore();
    let isFull = false;
    const failing = (record) => ({
      ...record,
      write: (text) => (isFull ? Promise.reject(new Error('canary')) : record.write(text)),
    });
    const store = { read: inner.read, lock: (name, work) => inner.lock(name, (record) => work(failing(record))) };
    const options = inCode(api, { store });
    const { user } = open({}, options);
    api.beforeReply = () => {
      isFull = api.tokenRequests.length === 1;
    };
    expect(await user()).toBe('the new refresh token is not stored, and will end with this process: the store failed');
    expect(api.requests).toHaveLength(1);
    isFull = false;
    expect([await user(), api.tokenRequests.length]).toEqual(['ann', 1]);
    api.expire();
    expect(await open({}, options).user()).toBe('ann');
  });
});
