import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loopback, scratchFolder } from '@oas/testkit';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { startWorkerd } from '../src/workerd.ts';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test("a token request that ends with a Worker's request does not fail the later ones", async () => {
  const { origin, requests } = await loopback(({ url }, response) => {
    const body = url === '/token' ? { access_token: 'open-sesame', token_type: 'Bearer' } : { title: 'Emma' };
    if (requests.length > 1) response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const cwd = scratchFolder({ 'main.js': readFileSync(pathOf('../programs/shared-worker.js'), 'utf8') });
  const generate = ['generate', pathOf('../programs/openapi.yaml'), '--id', 'shop', '--out', 'shop'];
  execFileSync(process.execPath, [pathOf('../../../apps/cli/bin/oas.js'), ...generate], { cwd, stdio: 'ignore' });
  buildSync({
    entryPoints: [join(cwd, 'main.js')],
    outfile: join(cwd, 'worker/worker.js'),
    bundle: true,
    format: 'esm',
  });
  const workerd = await startWorkerd(join(cwd, 'worker'));
  onTestFinished(workerd.close);

  const call = async (timeout) =>
    (await fetch(workerd.origin, { method: 'POST', body: JSON.stringify({ origin, timeout }) })).text();
  expect([await call(1000), await call(10_000)]).toEqual(['timeout', 'ok']);
});
