import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort, openPage, untilUp } from '@oas/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MODULES, programOf, QUIET } from '../src/platforms.ts';
import { startShop } from '../src/shop.ts';
import { startWorkerd } from '../src/workerd.ts';

const CLI = fileURLToPath(new URL('../../../apps/cli/bin/oas.js', import.meta.url));

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'oas-portable-')));
const env = { ...QUIET, HOME: cwd };
const run = (program, ...args) => promisify(execFile)(program, args, { cwd, env, timeout: 50_000 });

beforeAll(async () => {
  cpSync(new URL('../programs', import.meta.url), cwd, { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  await run(process.execPath, CLI, 'generate', 'openapi.yaml', '--id', 'shop', '--out', 'shop');
});
afterAll(() => rmSync(cwd, { recursive: true }));

async function printedBy(program, ...args) {
  const { stdout, stderr } = await run(program, ...args);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

async function inWorkerd({ origin }) {
  const folder = join(cwd, 'worker');
  for (const name of ['shop', 'tour.js']) cpSync(join(cwd, name), join(folder, name), { recursive: true });
  copyFileSync(join(cwd, 'tour-worker.js'), join(folder, 'worker.js'));
  const workerd = await startWorkerd(folder);
  onTestFinished(workerd.close);
  return (await fetch(workerd.origin, { method: 'POST', body: origin })).json();
}

/** The page comes from Vite, so the API is another origin to it. */
async function inChromium(shop, command) {
  const port = await freePort();
  const page = `http://127.0.0.1:${port}/`;
  const args = [command, '--host', '127.0.0.1', '--port', String(port), '--logLevel', 'warn'];
  const vite = spawn(programOf('vite'), args, { cwd, env, stdio: ['pipe', 'ignore', 'pipe'] });
  onTestFinished(() => vite.kill());
  let warnings = '';
  vite.stderr.on('data', (text) => (warnings += text));
  await untilUp(page, vite);
  const gone = openPage(`${page}?api=${shop.origin}`).then((error) => [{ error }]);
  const [seen] = await Promise.race([once(shop.server, 'seen'), gone]);
  expect(warnings).toBe('');
  return seen;
}

const PLATFORMS = {
  Node: ({ origin }) => printedBy(process.execPath, 'main.js', origin),
  Bun: ({ origin }) => printedBy(programOf('bun'), '--no-install', 'main.js', origin),
  Deno: ({ origin }) => printedBy(programOf('deno'), 'run', '--allow-net=127.0.0.1', '--allow-env', 'main.js', origin),
  workerd: inWorkerd,
  "Chromium, through Vite's dev server": (shop) => inChromium(shop, 'dev'),
  async 'Chromium, through a Vite build'(shop) {
    const { stderr } = await run(programOf('vite'), 'build');
    expect(stderr).not.toMatch(/externalized for browser/);
    return inChromium(shop, 'preview');
  },
};

test.each(Object.keys(PLATFORMS))('index.js reads, writes, refuses, pages and streams on %s', async (platform) => {
  const shop = await startShop();
  expect(await PLATFORMS[platform](shop)).toEqual({
    read: { title: 'Middlemarch' },
    written: { title: 'Émile', isbn: '9780465019311' },
    refusals: ['validation_error at /isbn'],
    listed: ['Emma', 'Ulysses', 'Walden'],
    streamed: ['First', 'Second'],
  });
  const calls = shop.requests.filter(({ method, url }) => method !== 'OPTIONS' && url !== '/seen');
  expect(calls.map(({ method, url }) => `${method} ${url}`)).toEqual([
    'POST /token',
    'GET /books/7',
    'POST /books',
    'GET /books',
    'GET /books?cursor=u',
    'GET /arrivals',
    'GET /books/8',
  ]);
});

test('msw answers a call on Node, and the server sees nothing', async () => {
  mkdirSync(join(cwd, 'node_modules'), { recursive: true });
  symlinkSync(join(MODULES, 'msw'), join(cwd, 'node_modules/msw'));
  const { origin, requests } = await startShop();
  const book = await printedBy(process.execPath, 'mocked.js', origin);
  expect(book).toEqual({ title: 'Emma, for Bearer open-sesame' });
  expect(requests).toEqual([]);
});
