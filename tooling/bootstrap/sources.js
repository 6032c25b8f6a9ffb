import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** All that can reach the built CLI lies under these. */
const SOURCES = ['apps', 'packages', 'tooling/tsup.ts', 'tsconfig.base.json', 'turbo.json', 'pnpm-lock.yaml'];

/** What a package holds besides its sources. */
const NOT_SOURCE = /^(apps|packages)\/[^/]+\/(node_modules|dist|test|\.turbo|tsup\.config\.bundled_.*)$/;

/**
 * A text that changes whenever a source of the CLI does. It takes milliseconds, where asking turbo takes a second.
 * @param {string} root
 * @returns {string}
 */
export function sourceStamp(root) {
  /** @type {(path: string) => string[]} */
  const stamps = (path) => {
    if (NOT_SOURCE.test(path)) return [];
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.ctimeMs}`];
    return readdirSync(join(root, path)).flatMap((name) => stamps(`${path}/${name}`));
  };
  return SOURCES.flatMap(stamps).join('\n');
}
