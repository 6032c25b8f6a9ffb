import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loopback, scratchFolder, testManifest } from '@oas/testkit';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { connectorFiles, describeTypes, GENERATED_NOTICE } from '../src/index.ts';
import { errorsOf, generate, integer, json, object, programOf, ref, string } from './support/connector.ts';

const getPet = {
  name: 'get_pet',
  path: '/pets/{id}',
  parameters: [{ name: 'id', in: 'path', required: true, schema: integer }],
  responses: { 200: json(ref('Pet')) },
};
const addPet = { name: 'add_pet', method: 'POST', path: '/pets', body: json(ref('Pet')) };
const manifest = testManifest([addPet, getPet], {
  servers: [{ url: 'https://pets.invalid' }],
  auth: {
    schemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key', env: { value: ['DEMO_API_KEY'] } } },
    defaultScheme: 'key',
    secrets: [{ name: 'DEMO_API_KEY', scheme: 'key', required: true, description: 'The key' }],
  },
  webhooks: [{ name: 'new_pet', method: 'POST', key: 'newPet', body: json(ref('Pet')) }],
  $defs: { Pet: object({ id: integer, name: string, owner: ref('Owner') }, 'name'), Owner: object({ name: string }) },
});

const node = (cwd, args, env = {}) => promisify(execFile)(process.execPath, args, { cwd, env });
const petServer = () =>
  loopback((_, response) => response.writeHead(200, { 'content-type': 'application/json' }).end('{"name":"Rex"}'));
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

test('every file says that it is generated, and the same manifest gives the same bytes', () => {
  const files = generate(manifest);
  for (const [path, text] of Object.entries(files)) expect(text.slice(0, 120), path).toContain(GENERATED_NOTICE);
  expect(generate(JSON.parse(files['manifest.json']))).toEqual(files);
});

test('without the server bundle there is no mcp folder', () => {
  const files = connectorFiles({ manifest, bundles: { runtime: '', runtimeTypes: '' } });
  expect([...files].filter(([path, text]) => `${path} ${text}`.includes('mcp/README'))).toEqual([]);
});

test('the image runs as an ordinary user and copies no .env', () => {
  const files = generate(manifest);
  const copied = [...files['mcp/Dockerfile'].matchAll(/^COPY \S+ (.*) \S+$/gm)].flatMap(([, paths]) =>
    paths.split(' '),
  );
  expect(copied).toEqual(['package.json', 'manifest.json', 'runtime.js', 'mcp/server.js']);
  expect(files['mcp/Dockerfile']).toMatch(/^USER node$/m);
  const [, configuration] = /```json\n(.*?)```/s.exec(files['mcp/README.md']);
  expect(JSON.parse(configuration).mcpServers.demo).toMatchObject({ command: 'node', env: { DEMO_API_KEY: '' } });
});

test("the README's first call runs with no install, on the variables of .env.example", async () => {
  const { origin, requests } = await petServer();
  const files = generate(manifest);
  const env = files['.env.example'].replace('DEMO_API_KEY=', '$&secret').replace('DEMO_BASE_URL=', `$&${origin}`);
  const folder = scratchFolder({ ...files, '.env': env, 'first.js': /```js\n(.*?)```/s.exec(files['README.md'])[1] });
  expect(await node(folder, ['--env-file=.env', 'first.js'])).toEqual({ stdout: "{ name: 'Rex' }\n", stderr: '' });
  expect(requests).toMatchObject([{ method: 'GET', url: '/pets/1', headers: { 'x-key': 'secret' } }]);
});

test('a webhook payload is validated', async () => {
  const main = `import { validateWebhook } from './index.js';
    console.log(validateWebhook('new_pet', { name: 'Rex' }).length, validateWebhook('new_pet', { name: 1 })[0].path);`;
  const { stdout } = await node(scratchFolder({ ...generate(manifest), 'main.js': main }), ['main.js']);
  expect(stdout).toBe('0 /name\n');
});

test('the generated tests pass for a sound example and fail for an unsound one', async () => {
  const run = (body) =>
    node(scratchFolder(generate(manifest, [{ action: 'add_pet', name: 'a', input: { body } }])), ['--test']);
  expect((await run({ id: 2n ** 63n - 1n, name: 'Rex' })).stdout).toMatch(/^ *(ok \d+ -|✔) add_pet: example "a"/m);
  await expect(run({ name: 1 })).rejects.toMatchObject({ stdout: expect.stringMatching(/ fail 1$/m) });
});

test.each([
  ['nodenext', { lib: ['lib.es5.d.ts'], exactOptionalPropertyTypes: true, declaration: true }],
  ['bundler', { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler, lib: undefined }],
])('an installed connector type-checks under %s resolution, with no types of Node', (_, options) => {
  const main = `import { createClient, unwrap } from 'demo-connector';
    export const client = createClient();
    export const result = await client.getPet({ path: { id: 1 } });
    export const name: string = unwrap(result).name;`;
  const files = { ...under('node_modules/demo-connector', generate(manifest)), 'main.mts': main };
  expect(errorsOf(programOf(files, options))).toEqual([]);
});

test.each([
  ['esm', 'app.mjs'],
  ['cjs', 'app.cjs'],
])('a connector works once esbuild has bundled it as %s', async (format, name) => {
  const { origin } = await petServer();
  const main = `import { createClient, unwrap } from 'demo-connector';
    createClient({ baseUrl: '${origin}' }).getPet({ path: { id: 7 } }).then((result) => console.log(unwrap(result).name));`;
  const project = scratchFolder({ ...under('node_modules/demo-connector', generate(manifest)), 'main.js': main });
  const elsewhere = scratchFolder();
  const entryPoints = [join(project, 'main.js')];
  const { warnings } = await build({
    entryPoints,
    bundle: true,
    platform: 'node',
    format,
    outfile: join(elsewhere, name),
  });
  expect(warnings).toEqual([]);
  expect(await node(elsewhere, [name])).toEqual({ stdout: 'Rex\n', stderr: '' });
});

test("the declarations compile under the compiler's default target", () => {
  const options = { target: undefined, module: undefined, lib: undefined };
  expect(errorsOf(programOf(generate(manifest), options))).toEqual([]);
});

test('describeTypes prints one action and the types that it mentions', () => {
  expect(describeTypes(manifest, manifest.actions[1])).toEqual({
    input: 'export type GetPetInput = {\n  path: {\n    id: number | bigint;\n  };\n};\n',
    responses: 'export type GetPetResponses = {\n  200: Pet;\n};\n',
    definitions: 'export type Pet = {\n  id?: number;\n  name: string;\n  owner?: Owner;\n};\n',
  });
});
