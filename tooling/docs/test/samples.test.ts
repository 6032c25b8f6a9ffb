import { execFile } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '@oas/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { startBookshop, TOKEN } from '../../../examples/bookshop/server.js';
import { pages, root, samplesOf } from './pages.ts';

const { resolve } = createRequire(import.meta.url);
const SHELL = 'set -e; oas() { "$NODE" "$OAS" "$@"; };';
const TSC = '--noEmit --strict --module nodenext --target es2023 --lib es2023,dom';

/** What a reader has after "Getting started": the examples, the bookshop running, its connector and its variables. */
async function readersMachine() {
  const cwd = scratchFolder({ 'package.json': { type: 'module' } });
  cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
  const server = await startBookshop();
  onTestFinished(server.stop);
  const env = {
    PATH: process.env.PATH,
    NODE: process.execPath,
    OAS: join(root, 'apps/cli/bin/oas.js'),
    OAS_STORE: join(cwd, 'store'),
    BOOKSHOP_TOKEN: TOKEN,
    BOOKSHOP_BASE_URL: server.url,
  };
  const run = async (program, ...args) => {
    const { stdout, stderr } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
      throw new Error(error.message + error.stdout);
    });
    return stdout + stderr;
  };
  await run(process.execPath, env.OAS, 'generate', 'examples/bookshop/openapi.yaml', '--id', 'bookshop');
  return { cwd, run, url: server.url };
}

test.each(pages.filter((page) => samplesOf(page).length > 0))('the samples of %s run as shown', async (page) => {
  const { cwd, run, url } = await readersMachine();
  const typed = [];
  for (const [index, { language, code, prints }] of samplesOf(page).entries()) {
    const file = `sample-${index}.${language}`;
    const text = code.replaceAll('http://127.0.0.1:8080', url);
    writeFileSync(join(cwd, file), text);
    if (language === 'ts') typed.push(file);
    const output = await (language === 'sh'
      ? run('sh', '-c', SHELL + text)
      : run(process.execPath, resolve('tsx/cli'), file));
    for (const line of prints) expect(output).toContain(line);
  }
  if (typed.length > 0)
    expect(await run(process.execPath, resolve('typescript/lib/tsc'), ...TSC.split(' '), ...typed)).toBe('');
});
