// `npm run construct <id>`. Plain JavaScript, so that it starts at once, and run with `--no-opt`: it ends too soon for
// the optimising compiler to repay its work.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importBundled } from '../src/construct/import-bundled.js';
import { startTsc } from '../src/tsc.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oas-construct-')));
process.on('exit', () => rmSync(folder, { recursive: true }));

// The compiler loads on another core meanwhile.
const runtime = fileURLToPath(new URL('../../../packages/runtime/src/index.ts', import.meta.url));
const tsc = startTsc(folder, [runtime]);
/** @type {typeof import('../src/construct/command.ts')} */
const { runCommand } = await importBundled(new URL('../src/construct/command.ts', import.meta.url), folder).catch(
  (error) => {
    console.error(error.errors ? error.message : error);
    process.exit(2);
  },
);
process.exit(await runCommand(process.argv[2], { folder, tsc, runtime }));
