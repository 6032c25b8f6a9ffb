import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** All that can reach the built CLI lies under these. */
export const CLI_SOURCES = [
  'apps',
  'packages',
  'tooling/tsup.ts',
  'tsconfig.base.json',
  'turbo.json',
  'pnpm-lock.yaml',
];

/** What the validators of the official schemas are made from, and the validators, so that a lost one is noticed. */
export const VALIDATOR_FILES = ['packages/derive/scripts', 'packages/derive/src/generated', 'pnpm-lock.yaml'];

/** What a package holds besides its sources. */
const NOT_SOURCE = /^(apps|packages)\/[^/]+\/(node_modules|dist|test|\.turbo|tsup\.config\.bundled_.*)$/;

/**
 * A text that changes whenever a file under these paths does. It takes milliseconds, where asking turbo takes a second.
 * @param {string} root
 * @param {string[]} paths
 * @returns {string}
 */
export function stampOf(root, paths) {
  /** @type {(path: string) => string[]} */
  const stamps = (path) => {
    if (NOT_SOURCE.test(path)) return [];
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.ctimeMs}`];
    return readdirSync(join(root, path)).flatMap((name) => stamps(`${path}/${name}`));
  };
  return paths.flatMap(stamps).join('\n');
}
