import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loopback, scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas } from './support/cli.ts';
import { echo, notes, startHost, TOKEN } from './support/host.ts';

const body = { path: { id: 7 } };

async function wired() {
  const cwd = scratchFolder({ 'api.json': notes });
  await oas(cwd, 'generate api.json --id notes --wire');
  return cwd;
}

const configure = (cwd, connectors) =>
  writeFileSync(join(cwd, 'config/connectors.yaml'), JSON.stringify({ connectors }));

test('serves what generate --wire wrote', async () => {
  const { origin, requests } = await loopback(echo);
  const { ask } = await startHost(await wired(), ['serve'], {
    OAS_SERVER_TOKEN: TOKEN,
    NOTES_BASE_URL: origin,
    NOTES_API_KEY: 'k',
  });
  expect((await ask('/connectors/notes/get_note', { body })).json.outcome).toBe('ok');
  expect(requests[0].url).toBe('/notes/7?key=k');
});

test('each connector has its own settings', async () => {
  const { origin, requests } = await loopback(echo);
  const cwd = await wired();
  const shared = { path: 'connectors/notes', base_url: origin };
  configure(cwd, {
    reader: { ...shared, read_only: true, headers: { 'X-Team': 'a' }, auth_schemes: { key: { env: 'OTHER' } } },
    tools: { ...shared, exposed_via: ['mcp'], include: ['method:get'], exclude: ['get_note'] },
    plain: { ...shared, exposed_via: ['rest'], auth: 'bearer', colour: 'red' },
    off: { enabled: false },
  });
  const { ask, log } = await startHost(cwd, ['serve'], { OAS_SERVER_TOKEN: TOKEN, OTHER: 'k', PLAIN_TOKEN: 't' });

  const list = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const { raw } = await ask('/mcp', {
    body: list,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  });
  const { tools } = JSON.parse(/\{.*/.exec(raw)[0]).result;
  expect(tools.map(({ name }) => name)).toEqual(['reader_get_note', 'tools_auth_revoke']);

  for (const path of ['reader/add_note', 'reader/auth_revoke', 'tools/auth_revoke', 'off/get_note']) {
    expect((await ask(`/connectors/${path}`, { body: {} })).status).toBe(404);
  }
  for (const id of ['reader', 'plain']) await ask(`/connectors/${id}/get_note`, { body });
  expect(requests.map(({ url, headers }) => [url, headers['x-team'], headers.authorization])).toEqual([
    ['/notes/7?key=k', 'a', undefined],
    ['/notes/7', undefined, 'Bearer t'],
  ]);
  expect(log.join()).toContain('connectors.plain.colour is unknown');
});

test('a config that cannot be served is explained', async () => {
  const failure = (message) => ({ code: 1, stderr: expect.stringContaining(message) });
  expect(await oas(scratchFolder(), 'serve')).toMatchObject(failure('there is no config/connectors.yaml'));
  const cwd = await wired();
  for (const [connectors, message] of [
    [{ notes: { enabled: false } }, 'enables no connector'],
    [{ other: {} }, 'connectors.other: '],
    [{ notes: { exclude: ['add_not'] } }, 'did you mean add_note?'],
  ]) {
    configure(cwd, connectors);
    expect(await oas(cwd, 'serve --port 0')).toMatchObject(failure(message));
  }
});
