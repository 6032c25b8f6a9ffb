import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

async function bundleForBrowsers(entry, options) {
  const entryPoints = [fileURLToPath(new URL(`../src/${entry}`, import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    conditions: ['@oas/source'],
    write: false,
    ...options,
  });
  return outputFiles[0];
}

it('keeps the parameters entry point within 4 KB gzipped', async () => {
  expect(gzipSync((await bundleForBrowsers('parameters/index.ts')).contents).length).toBeLessThanOrEqual(4096);
});

it('runs with no global of Node', async () => {
  const { text } = await bundleForBrowsers('index.ts', { format: 'iife', globalName: 'oas' });
  const written = `${text}; [...oas.serializeBody('text/plain; charset=windows-1252', {}, '€').body].join()`;
  expect(runInNewContext(written, { TextEncoder, TextDecoder, Blob, atob, btoa, setTimeout, clearTimeout })).toBe(
    '128',
  );
});
