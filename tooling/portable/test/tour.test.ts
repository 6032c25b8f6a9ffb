import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort, openPage, untilUp } from '@oas/testkit';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MODULES, programOf, QUIET } from '../src/platforms.ts';
import { startShop } from '../src/shop.ts';
import { startWorkerd } from '../src/workerd.ts';

const CLI = fileURLToPath(new URL('../../../apps/cli/bin/oas.js', import.meta.url));

const run = (cwd, program, ...args) =>
  promisify(execFile)(program, args, { cwd, env: { ...QUIET, HOME: cwd }, timeout: 50_000 });

async function printedBy(cwd, program, ...args) {
  const { stdout, stderr } = await run(cwd, program, ...args);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

/** Only a bundler resolves the `#platform` of actions.js. This one has the conditions of Wrangler's. */
async function inWorkerd(cwd, { origin }, isModular) {
  const folder = join(cwd, 'worker');
  const [entry, outfile] = [join(cwd, 'tour-worker.js'), join(folder, 'worker.js')];
  const conditions = ['workerd', 'worker', 'browser'];
  await build({ entryPoints: [entry], outfile, bundle: isModular, format: 'esm', conditions });
  for (const name of isModular ? [] : ['shop', 'client.js', 'tour.js'])
    cpSync(join(cwd, name), join(folder, name), { recursive: true });
  const workerd = await startWorkerd(folder);
  onTestFinished(workerd.close);
  return (await fetch(workerd.origin, { method: 'POST', body: origin })).json();
}

/** The page comes from Vite, so the API is another origin to it. */
async function inChromium(cwd, shop, command) {
  const port = await freePort();
  const page = `http://127.0.0.1:${port}/`;
  const args = [command, '--host', '127.0.0.1', '--port', String(port), '--logLevel', 'warn'];
  const vite = spawn(programOf('vite'), args, { cwd, env: QUIET, stdio: ['pipe', 'ignore', 'pipe'] });
  onTestFinished(() => vite.kill());
  let warnings = '';
  vite.stderr.on('data', (text) => (warnings += text));
  await untilUp(page, vite);
  const gone = openPage(`${page}?api=${shop.origin}`).then((error) => [{ error }]);
  const [seen] = await Promise.race([once(shop.server, 'seen'), gone]);
  expect(warnings).toBe('');
  return seen;
}

const DENO_FLAGS = ['--allow-net=127.0.0.1', '--allow-env'];

const PLATFORMS = {
  Node: (cwd, { origin }) => printedBy(cwd, process.execPath, 'main.js', origin),
  Bun: (cwd, { origin }) => printedBy(cwd, programOf('bun'), '--no-install', 'main.js', origin),
  Deno: (cwd, { origin }) => printedBy(cwd, programOf('deno'), 'run', ...DENO_FLAGS, 'main.js', origin),
  workerd: inWorkerd,
  "Chromium, through Vite's dev server": (cwd, shop) => inChromium(cwd, shop, 'dev'),
  async 'Chromium, through a Vite build'(cwd, shop) {
    const { stderr } = await run(cwd, programOf('vite'), 'build');
    expect(stderr).not.toMatch(/externalized for browser/);
    return inChromium(cwd, shop, 'preview');
  },
};

describe.each([
  { entry: 'index.js', client: './shop/index.js', isModular: false },
  { entry: 'actions.js', client: './as-client.js', isModular: true },
])('$entry', ({ client, isModular }) => {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'oas-portable-')));
  afterAll(() => rmSync(cwd, { recursive: true }));
  beforeAll(async () => {
    cpSync(new URL('../programs', import.meta.url), cwd, { recursive: true });
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(cwd, 'client.js'), `export * from '${client}';`);
    const flags = ['--id', 'shop', '--out', 'shop', ...(isModular ? ['--modular'] : [])];
    await run(cwd, process.execPath, CLI, 'generate', 'openapi.yaml', ...flags);
  });

  test.each(Object.keys(PLATFORMS))('reads, writes, refuses, pages and streams on %s', async (platform) => {
    const shop = await startShop();
    expect(await PLATFORMS[platform](cwd, shop, isModular)).toEqual({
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

  test('lets msw answer a call on Node, and the server sees nothing', async () => {
    mkdirSync(join(cwd, 'node_modules'), { recursive: true });
    symlinkSync(join(MODULES, 'msw'), join(cwd, 'node_modules/msw'));
    const { origin, requests } = await startShop();
    const book = await printedBy(cwd, process.execPath, 'mocked.js', origin);
    expect(book).toEqual({ title: 'Emma, for Bearer open-sesame' });
    expect(requests).toEqual([]);
  });
});
