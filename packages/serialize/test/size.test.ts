import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

async function bundleForBrowsers(entry) {
  const entryPoints = [fileURLToPath(new URL(`../src/${entry}`, import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    conditions: ['@oas/source'],
    write: false,
  });
  return outputFiles[0];
}

it('keeps the parameters entry point within 4 KB gzipped', async () => {
  expect(gzipSync((await bundleForBrowsers('parameters/index.ts')).contents).length).toBeLessThanOrEqual(4096);
});

it('needs nothing of Node', async () => {
  expect((await bundleForBrowsers('index.ts')).text).not.toMatch(/\bBuffer\b|\bprocess\.|node:/);
});
