import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loopback, scratchFolder } from '@oas/testkit';
import { expect, inject, test } from 'vitest';
import { firstExample, NPM_INSTALL, projectWith } from './support/install.ts';
import { root, run } from './support/workspace.ts';

const pets = {
  openapi: '3.1.0',
  info: { title: 'Pets', version: '1' },
  paths: {
    '/pets/{id}': {
      get: {
        operationId: 'getPet',
        parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }],
        responses: { 204: { description: 'Here' } },
      },
    },
  },
};

const SCRIPT = `import { createClient } from './connectors/pets/index.js';
console.log((await createClient().getPet({ path: { id: 8 } })).outcome);`;

/** A user has none of the workspace's programs. */
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.startsWith(root))
  .join(delimiter);

test.each([
  ['its tarball', () => inject('tarballs')['@oas/cli']],
  ['a git URL', () => `git+${pathToFileURL(root)}`],
])('the CLI installs from %s, then generates and calls', async (_, source) => {
  const cwd = scratchFolder({ 'package.json': { type: 'module' }, 'pets.json': pets, 'script.js': SCRIPT });
  await run(cwd, [...NPM_INSTALL, source()], { PATH });
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toHaveLength(1);

  const { origin, requests } = await loopback();
  const env = { PATH, PETS_BASE_URL: origin };
  const oas = (...args) => run(cwd, [join(cwd, 'node_modules/.bin/oas'), ...args], env);
  await oas('generate', 'pets.json', '--id', 'pets');
  const called = await oas('call', 'connectors/pets', 'get_pet', '--input', '{"path":{"id":7}}');
  expect(JSON.parse(called.stdout)).toMatchObject({ outcome: 'ok', status_code: 204 });
  expect((await run(cwd, [process.execPath, 'script.js'], env)).stdout).toBe('ok\n');
  expect(requests.map(({ url }) => url)).toEqual(['/pets/7', '/pets/8']);
});

test('the CLI runs the example of its README', async () => {
  const { cwd, installed } = await projectWith('@oas/cli');
  const { stdout } = await run(cwd, ['sh', '-ec', firstExample(installed).code], { PATH });
  expect(stdout).toContain('"url": "http://127.0.0.1:8080/pets?limit=2"');
});

test('the CLI carries its licence, and those of the packages in its bundle', async () => {
  const { installed } = await projectWith('@oas/cli');
  expect(readFileSync(join(installed, 'LICENSE'), 'utf8')).toContain('Apache License');
  const notices = readFileSync(join(installed, 'dist/NOTICES.txt'), 'utf8');
  for (const name of ['ajv', 'commander', 'js-yaml', 'undici'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
});
