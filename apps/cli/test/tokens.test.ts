import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshot, start } from './support/cli.ts';
import { startHost, TOKEN } from './support/host.ts';
import { oauthProject } from './support/oauth.ts';
import { callTool } from './support/stdio.ts';

const variables = (api) => ({
  DEMO_CLIENT_ID: 'app',
  DEMO_CLIENT_SECRET: 'canary-secret',
  DEMO_REFRESH_TOKEN: api.grant('ann'),
});

test('every interface hands a rotated token on to the next, and none shows or keeps it in the clear', async () => {
  const { api, cwd, store, call } = await oauthProject();
  const env = { ...store, ...variables(api) };
  async function throughHost() {
    const { ask, child, log } = await startHost(cwd, ['serve'], { ...env, OAS_SERVER_TOKEN: TOKEN });
    const { json } = await ask('/connectors/demo/me', { body: {} });
    child.kill('SIGKILL');
    return [json, log];
  }
  const interfaces = [
    () => call(env, '-v'),
    () => callTool(cwd, 'oas mcp connectors/demo', 'demo_me', {}, env),
    () => callTool(cwd, 'connectors/demo/mcp/server.js', 'demo_me', {}, env),
    throughHost,
    () => call(env),
  ];
  for (const run of interfaces) {
    const shown = JSON.stringify(await run());
    expect(shown).toMatch(/user\W+ann/);
    expect(shown).not.toContain('canary');
    api.expire();
  }
  expect(api.tokenRequests).toHaveLength(interfaces.length);
  expect(JSON.stringify(snapshot(join(cwd, 'store')))).not.toContain('canary');
});

test('commands that race make one token request', async () => {
  const { api, user } = await oauthProject();
  const env = variables(api);
  expect(await Promise.all([1, 2, 3, 4].map(() => user(env)))).toEqual(Array(4).fill('ann'));
  expect(api.tokenRequests).toHaveLength(1);
});

test.each(['SIGINT', 'SIGTERM'])(
  '%s during a refresh ends the command once the new token is stored',
  async (signal) => {
    const { api, cwd, store, user } = await oauthProject();
    const env = { ...store, ...variables(api) };
    const child = start(cwd, ['call', 'connectors/demo', 'me'], { env });
    api.beforeReply = () => child.kill(signal);
    expect(await once(child, 'close')).toEqual([null, signal]);
    expect(api.requests.map(({ url }) => url)).toEqual(['/token']);
    expect([await user(env), api.tokenRequests.length]).toEqual(['ann', 1]);
  },
);

test('a command that times out during a refresh, with nobody reading its output, still stores the new token', async () => {
  const { api, cwd, store, user } = await oauthProject();
  const env = { ...store, ...variables(api) };
  const child = start(cwd, ['call', 'connectors/demo', 'me', '--timeout', '1'], { env });
  child.stdout.destroy();
  api.beforeReply = () => new Promise((resolve) => setTimeout(resolve, 1500));
  await once(child, 'exit');
  expect([await user(env), api.tokenRequests.length]).toEqual(['ann', 1]);
});
