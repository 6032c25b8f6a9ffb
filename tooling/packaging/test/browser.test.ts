import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@oas/testkit';
import { build } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { inBrowser } from './support/browser.ts';
import { NPM_INSTALL } from './support/install.ts';
import { run } from './support/workspace.ts';

/** Installs a package from its tarball alone, and bundles its page for a browser. */
async function pageUsing(name) {
  const page = readFileSync(new URL(`pages/${name}.js`, import.meta.url));
  const cwd = scratchFolder({ 'package.json': { type: 'module' }, 'page.js': page });
  await run(cwd, [...NPM_INSTALL, inject('tarballs')[`@oas/${name}`]]);
  expect(readdirSync(join(cwd, 'node_modules/@oas'))).toEqual([name]);
  const options = { bundle: true, platform: 'browser', format: 'esm', write: false };
  return (await build({ ...options, entryPoints: [join(cwd, 'page.js')] })).outputFiles[0].text;
}

test('@oas/serialize sends a File and reads XML in a browser', async () => {
  const { value, requests } = await inBrowser(await pageUsing('serialize'));
  const [{ url, headers, body }] = requests;
  expect(url).toBe('/api/pets/;id=7?color%5BR%5D=100&color%5BG%5D=200');

  const form = await new Response(body, { headers }).formData();
  expect(form.get('title')).toBe('Café');
  expect(form.get('photo')).toMatchObject({ name: 'rex.png', type: 'image/png' });
  expect([...new Uint8Array(await form.get('photo').arrayBuffer())]).toEqual([0, 255]);
  expect(value).toEqual({ id: 7 });
});

test('@oas/swagger2-convert converts in a browser', async () => {
  const { value } = await inBrowser(await pageUsing('swagger2-convert'));
  expect(value.openapi).toMatch(/^3\.0\./);
  expect(value.paths['/pets'].post.requestBody).toMatchObject({
    required: true,
    content: { 'application/json': { schema: { $ref: '#/components/schemas/Pet' } } },
  });
});
