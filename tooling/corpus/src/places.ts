import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The options that say where the corpus is installed, and where the built CLI is. */
export const PLACE_OPTIONS = {
  cache: { type: 'string', default: here('../.cache') },
  cli: { type: 'string', default: here('../../../apps/cli') },
} as const;

/** A path as its user meant it. A package manager runs scripts in their package, and says where it was called. */
export const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);
