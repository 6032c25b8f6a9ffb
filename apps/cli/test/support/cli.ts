import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const bin = fileURLToPath(new URL('../../bin/oas.js', import.meta.url));

/** Starts the built CLI with nothing in its environment but `env`, and with no way to the user's own store. */
export function start(cwd, args, { env = {}, nodeArgs = [] } = {}) {
  const child = spawn(process.execPath, [...nodeArgs, bin, ...args], { cwd, env: { OAS_STORE: 'memory', ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** Runs the built CLI to its end. `args` is a list, or a string of words. */
export async function oas(cwd, args, { stdin = '', ...options } = {}) {
  const child = start(cwd, typeof args === 'string' ? args.split(' ') : args, options);
  child.stdin.on('error', () => {}).end(stdin);
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code: code ?? signal };
}

/** Every file under a folder, by relative path. */
export function snapshot(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
