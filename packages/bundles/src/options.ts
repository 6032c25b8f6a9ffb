import { fileURLToPath } from 'node:url';
import type { BuildOptions, Plugin } from 'esbuild';
import { lazyBuiltins } from './builtins.ts';
import { portableSigning } from './signing.ts';
import { withoutUnusedModules } from './unused.ts';

/** The folder of this package. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** How all that goes into a connector is built. */
export const portable = (plugins: Plugin[], conditions: string[] = []) =>
  ({
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    // Libraries then give their builds that run anywhere.
    platform: 'neutral',
    mainFields: ['module', 'main'],
    target: 'node20.19',
    conditions: ['@oas/source', ...conditions],
    plugins: [...plugins, lazyBuiltins, portableSigning, withoutUnusedModules],
    legalComments: 'none',
    metafile: true,
    write: false,
  }) satisfies BuildOptions;
