import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas, snapshot, start } from './support/cli.ts';
import { apiOf } from './support/documents.ts';

const REBUILD = 'generate new.json --id demo --out site/out --force --no-mcp';

const dieAt = (step, signal) => ({
  nodeArgs: ['--import', new URL('./support/die-at.js', import.meta.url).href],
  env: { STEP: String(step), SIGNAL: signal },
});

/** A connector with a file of the user's in it, and how the folder looks before and after a rebuild. */
async function builtSite() {
  const cwd = scratchFolder({ 'old.json': apiOf('old'), 'new.json': apiOf('fresh') });
  const out = join(cwd, 'site/out');
  await oas(cwd, 'generate old.json --id demo --out site/out');
  writeFileSync(join(out, '.env'), 'mine');
  cpSync(out, join(cwd, 'saved'), { recursive: true });
  const reset = () => {
    rmSync(out, { recursive: true });
    cpSync(join(cwd, 'saved'), out, { recursive: true });
  };
  await oas(cwd, REBUILD);
  const after = snapshot(out);
  reset();
  return { cwd, out, reset, before: snapshot(out), after };
}

test('after a kill at any step, the next run leaves one whole connector', { timeout: 600_000 }, async () => {
  const { cwd, out, reset, before, after } = await builtSite();
  const endings = new Set();
  for (let step = 1; (await oas(cwd, REBUILD, dieAt(step, 'SIGKILL'))).code !== 0; step += 1) {
    // Without --force this run builds nothing, so what it leaves is what recovery made.
    const { code, stderr } = await oas(cwd, 'generate new.json --id demo --out site/out');
    expect(code).toBe(2);
    const isNew = !existsSync(join(out, 'mcp'));
    expect(snapshot(out), `step ${step}`).toEqual(isNew ? after : before);
    expect(readdirSync(join(cwd, 'site'))).toEqual(['out']);
    endings.add(isNew ? 'new' : stderr.includes('is restored') ? 'restored' : 'untouched');
    reset();
  }
  expect([...endings]).toEqual(['untouched', 'restored', 'new']);
});

test('a build that stalls at any step and loses its lock changes nothing more', { timeout: 600_000 }, async () => {
  const { cwd, out, reset } = await builtSite();
  writeFileSync(join(cwd, 'other.json'), JSON.stringify(apiOf('other')));
  const lock = join(cwd, 'site/.out.oas-lock');
  const endings = [];
  // Every fifth step keeps the test short, and still meets each kind of step.
  for (let step = 1; ; step += 5) {
    const stalled = start(cwd, REBUILD.split(' '), dieAt(step, 'SIGSTOP'));
    const [exit, stderr] = [once(stalled, 'exit'), text(stalled.stderr)];
    if (await Promise.race([exit, once(stalled.stdout, 'data').then(() => false)])) break;
    const holdsLock = existsSync(lock);
    if (holdsLock) {
      // Ages the stalled build's fence, which saves waiting for it to go stale.
      for (const fence of readdirSync(lock)) utimesSync(join(lock, fence), 0, 0);
      expect((await oas(cwd, 'generate other.json --id demo --out site/out --force')).code).toBe(0);
      // A third build holds the lock when the first wakes.
      mkdirSync(join(lock, 'third'), { recursive: true });
    }
    const left = snapshot(out);
    const waking = setInterval(() => stalled.kill('SIGCONT'), 20);
    const [code] = await exit.finally(() => clearInterval(waking));
    if (holdsLock) {
      expect(snapshot(out), `step ${step}`).toEqual(left);
      expect(readdirSync(join(cwd, 'site')).sort()).toEqual(['.out.oas-lock', 'out']);
      expect(readdirSync(lock)).toEqual(['third']);
      endings.push(code === 1 && (await stderr).includes('lost its lock'));
      rmSync(lock, { recursive: true });
    }
    reset();
  }
  // At its very last step a build has placed all, and has nothing to notice.
  expect(endings.length).toBeGreaterThan(3);
  expect(endings.slice(0, -1)).not.toContain(false);
});

test('a connector that is deleted after a kill does not come back', async () => {
  const cwd = scratchFolder({
    'new.json': apiOf('fresh'),
    '.out.oas-backup/journal.json': ['index.js'],
    '.out.oas-backup/files/index.js': 'old',
  });
  expect((await oas(cwd, 'generate new.json --id demo --out out')).code).toBe(0);
  expect(readdirSync(cwd).sort()).toEqual(['new.json', 'out']);
});

test.each([
  ['mcp', 'mcp'],
  ['mcp/server.js', 'mcp/server.js/mine'],
])("the user's own %s fails only the MCP step of a rebuild", async (ours, theirs) => {
  const { cwd, out } = await builtSite();
  rmSync(join(out, ours), { recursive: true });
  mkdirSync(dirname(join(out, theirs)), { recursive: true });
  writeFileSync(join(out, theirs), 'mine');
  const { code, stderr } = await oas(cwd, 'generate new.json --id demo --out site/out --force');
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('has no MCP server') });
  expect(snapshot(out)).toMatchObject({ [theirs]: 'mine', 'index.js': expect.stringContaining('fresh') });
  expect(readdirSync(join(cwd, 'site'))).toEqual(['out']);
});

test('Ctrl-C leaves the previous connector and nothing else', async () => {
  const { cwd, out, before } = await builtSite();
  expect((await oas(cwd, REBUILD, dieAt(3, 'SIGINT'))).code).toBe(130);
  expect(snapshot(out)).toEqual(before);
  expect(readdirSync(join(cwd, 'site'))).toEqual(['out']);
});

test.each([
  ['a new folder', {}],
  ['an empty one', { 'site/out/.oas-mark': '' }],
])('Ctrl-C after the gate places nothing in %s', async (_, files) => {
  const cwd = scratchFolder({ 'new.json': apiOf('fresh'), 'site/mine': '', ...files });
  const before = snapshot(cwd);
  const { nodeArgs } = dieAt();
  const { code } = await oas(cwd, REBUILD, { nodeArgs, env: { TEXT: '"generated_actions"', SIGNAL: 'SIGINT' } });
  expect(code).toBe(130);
  expect(snapshot(cwd)).toEqual(before);
});

test('builds at once leave the whole connector of one of them', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const cwd = scratchFolder(Object.fromEntries(names.map((name) => [`${name}.json`, apiOf(`only_${name}`)])));
  const runs = await Promise.all(
    names.map((name) => oas(cwd, `generate ${name}.json --id demo --out site/out --force`)),
  );
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  const [, winner] = /only_(.)/.exec(snapshot(join(cwd, 'site/out'))['manifest.json']);
  expect((await oas(cwd, `generate ${winner}.json --id demo --out site/out --check`)).code).toBe(0);
  expect(readdirSync(join(cwd, 'site'))).toEqual(['out']);
});
