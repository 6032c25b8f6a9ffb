import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loopback, scratchFolder } from '@oas/testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commandLine } from '../src/terminal/shell.ts';
import { bin, oas, start } from './support/cli.ts';
import { apiOf } from './support/documents.ts';

const BYTES = { 'content-type': 'application/octet-stream' };

describe('progress', () => {
  /** What `generate` writes to a stderr that says it is a terminal. */
  async function onTerminal(env) {
    const preload = `import { WriteStream } from 'node:tty';
      const { hasColors, getColorDepth, cursorTo, clearLine } = WriteStream.prototype;
      Object.assign(process.stderr, { isTTY: true, hasColors, getColorDepth, cursorTo, clearLine });`;
    const cwd = scratchFolder({ 'api.json': apiOf('a'), 'terminal.mjs': preload });
    const nodeArgs = ['--import', pathToFileURL(join(cwd, 'terminal.mjs')).href];
    return (await oas(cwd, 'generate api.json --id demo', { env: { TERM: 'xterm', ...env }, nodeArgs })).stderr;
  }

  test('shows on a terminal, with the cursor left visible for a Ctrl-C', async () => {
    const written = await onTerminal({ NO_COLOR: '1' });
    expect(written).toMatch(/Reading the document….*Deriving actions….*\[2KBuilt 1 action/);
    expect(written).not.toContain('\u001b[?25l');
  });

  test('has colour, unless NO_COLOR is set', async () => {
    expect(await onTerminal({})).toMatch(/\[3\dm/);
    expect(await onTerminal({ NO_COLOR: '1' })).not.toMatch(/\[\d+m/);
  });

  test('does not show on a dumb terminal, or without one', async () => {
    const piped = await oas(scratchFolder({ 'api.json': apiOf('a') }), 'generate api.json --id demo');
    expect(piped.stderr).toMatch(/^Built 1 action/);
    expect(await onTerminal({ TERM: 'dumb' })).toBe(piped.stderr);
  });
});

describe('call -o', () => {
  test('leaves the old file and no draft after Ctrl-C', async () => {
    const { origin } = await loopback((_, response) => response.writeHead(200, BYTES).write('half'));
    const cwd = scratchFolder({ 'api.json': apiOf('file'), 'down.bin': 'old' });
    const child = start(cwd, ['call', 'api.json', 'file', '-o', 'down.bin', '--base-url', origin]);
    await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(3), 30_000);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(readdirSync(cwd)).toEqual(['api.json', 'down.bin']);
    expect(readFileSync(join(cwd, 'down.bin'), 'utf8')).toBe('old');
  });

  test('writes through a link, and takes - for stdout', async () => {
    const { origin } = await loopback((_, response) => response.writeHead(200, BYTES).end('new'));
    const cwd = scratchFolder({ 'api.json': apiOf('file'), 'real.bin': 'old' });
    symlinkSync('real.bin', join(cwd, 'link.bin'));
    await oas(cwd, `call api.json file -o link.bin --base-url ${origin}`);
    expect(lstatSync(join(cwd, 'link.bin')).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(cwd, 'real.bin'), 'utf8')).toBe('new');
    expect(await oas(cwd, `call api.json file -o - --base-url ${origin}`)).toMatchObject({ stdout: 'new', code: 0 });
  });
});

describe('--env-file', () => {
  const TEXT = '\ufeffDEMO_BASE_URL=http://127.0.0.1:1/v2\r\n';

  test.each(['utf8', 'utf16le'])('reads %s as Windows saves it', async (encoding) => {
    const cwd = scratchFolder({ 'api.json': apiOf('a'), 'my.env': Buffer.from(TEXT, encoding) });
    const { stdout } = await oas(cwd, 'call api.json a --id demo --dry-run --env-file my.env');
    expect(JSON.parse(stdout).url).toBe('http://127.0.0.1:1/v2/a');
  });

  test.skipIf(process.platform === 'win32')('does not go on without the variables of a drained pipe', () => {
    const line = `true | ${commandLine(process.execPath, bin, 'list', 'api.json', '--env-file', '/dev/stdin')}`;
    const { status, stderr } = spawnSync('sh', ['-c', line], { encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('is an empty pipe')]);
  });
});

test.runIf(existsSync('/dev/full'))('a full disk under stdout is a failure of one line', () => {
  const { status, stderr } = spawnSync(process.execPath, [bin, 'list', 'api.json'], {
    cwd: scratchFolder({ 'api.json': apiOf('a') }),
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: cannot write .*no space left.*\n$/)]);
});

test.each([
  ['linux', String.raw`oas 'a\b' @f 'it'\''s $x'`],
  ['win32', String.raw`oas a\b '@f' 'it''s $x'`],
])('a command to paste is quoted for the shell of %s', (platform, line) => {
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  expect(commandLine('oas', 'a\\b', '@f', "it's $x")).toBe(line);
});
