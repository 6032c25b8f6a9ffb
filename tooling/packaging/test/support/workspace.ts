import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('../../../..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** The name and folder of every package that would be published. */
export const published = ['apps', 'packages']
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
  .filter((folder) => existsSync(join(folder, 'package.json')) && !readJson(folder, 'package.json').private)
  .map((folder) => ({ name: readJson(folder, 'package.json').name, folder }));

/** The test runner and the package manager around it export settings that a user's shell would not have. */
const OURS =
  /^(NODE_PATH|NODE_ENV|INIT_CWD|npm_(lifecycle|package)_.*|npm_config_(user_agent|local_prefix|recursive|loglevel))$/;
const usersEnvironment = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

/** Runs a program to its end. If it fails, the error holds all that it wrote. */
export function run(cwd, [program, ...args], env = {}) {
  return promisify(execFile)(program, args, { cwd, env: { ...usersEnvironment, ...env } }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
}
