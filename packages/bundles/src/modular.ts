import { basename } from 'node:path';
import { build } from 'esbuild';
import { licenceNotices } from './licences.ts';
import { portable, ROOT } from './options.ts';
import { withPureVariables } from './pure.ts';

/** `actions.js` imports `index.js`, and through `#platform` one of the others. */
const ENTRIES = ['index', 'node', 'web'].map((name) => ({ in: `../runtime/src/modular/${name}.ts`, out: name }));

/** This library fills its tables as it loads. As an entry point it gets a chunk of its own, which a bundler can drop. */
const CHARSETS = { in: '../serialize/node_modules/@exodus/bytes/single-byte.js', out: 'unused' };

/** esbuild also imports each chunk for its side effects. None has any, and a user's bundler would warn of that. */
const BARE_IMPORT = /^import "[^"]+";\n/gm;
const SOURCE_PATH = /^ *\/\/ \S+\n/gm;

/**
 * The files of a modular connector's `runtime/` folder, by name. They are not minified, which would drop the marks that
 * tell a bundler what it may leave out.
 */
export async function modularRuntime(): Promise<Map<string, string>> {
  const entryPoints = [...ENTRIES, CHARSETS];
  const { outputFiles, metafile } = await build({ ...portable([]), entryPoints, splitting: true, outdir: 'runtime' });
  const files = new Map(
    outputFiles.map(({ path, text }) => [
      basename(path),
      withPureVariables(text.replace(BARE_IMPORT, '').replace(SOURCE_PATH, '')),
    ]),
  );
  files.delete(`${CHARSETS.out}.js`);
  return files.set('LICENSES.txt', `${licenceNotices(ROOT, metafile)}\n`);
}
