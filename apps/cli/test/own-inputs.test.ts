import { spawnSync } from 'node:child_process';
import { linkSync, openSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { bin, oas, snapshot } from './support/cli.ts';
import { api, apiOf, operation } from './support/documents.ts';

const requestBody = { content: { 'application/octet-stream': { schema: { $ref: 'parts/bytes.json' } } } };

function project() {
  const cwd = scratchFolder({
    'api.json': api({ '/files': { put: operation('upload', { requestBody }) } }),
    'parts/bytes.json': { type: 'string', format: 'binary' },
    'parts/inner/mine': '',
    'mend.json': { overlay: '1.0.0', actions: [] },
    'input.json': {},
    'vars.env': 'A=1',
    'ca.pem': 'text',
  });
  symlinkSync('api.json', join(cwd, 'soft.json'));
  symlinkSync('parts/inner', join(cwd, 'inner'));
  linkSync(join(cwd, 'api.json'), join(cwd, 'hard.json'));
  return cwd;
}

/** Nothing listens there, so a call that was sent would exit 1. */
const CALL = 'upload --base-url http://127.0.0.1:1 --retries 0';

async function expectRefusal(cwd, command, env = {}) {
  const before = snapshot(cwd);
  expect(await oas(cwd, command, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('would overwrite'),
  });
  expect(snapshot(cwd)).toEqual(before);
}

test.each([
  'check api.json --html api.json',
  'check api.json --html soft.json',
  'check soft.json --html ./parts/../api.json',
  'check api.json --html hard.json',
  'check api.json --html new/../api.json',
  'check api.json --html new/../inner/../bytes.json',
  'check api.json --html parts/bytes.json',
  'check api.json --overlay mend.json --html mend.json',
  'check api.json --env-file vars.env --html vars.env',
  'convert api.json -o api.json',
  'convert api.json -o parts/bytes.json',
  `call api.json ${CALL} -o api.json`,
  `call api.json ${CALL} --input @input.json -o input.json`,
  `call api.json ${CALL} --body-file input.json -o input.json`,
  `call api.json ${CALL} --ca-file ca.pem -o ca.pem`,
])('oas %s is refused', (command) => expectRefusal(project(), command));

test('a file that a variable names is an input', async () => {
  const components = { securitySchemes: { tls: { type: 'mutualTLS' } } };
  const document = { ...apiOf('upload'), components, security: [{ tls: [] }] };
  const cwd = scratchFolder({ 'api.json': document, 'my.pem': '' });
  await expectRefusal(cwd, `call api.json ${CALL} --id demo -o my.pem`, { DEMO_CLIENT_KEY: 'my.pem' });
  await expectRefusal(cwd, `call api.json ${CALL} -o my.pem`, { NODE_EXTRA_CA_CERTS: 'my.pem' });
});

test('so is the key of a certificate that the document does not declare', async () => {
  const cwd = scratchFolder({ 'api.json': apiOf('upload'), 'my.pem': '' });
  await expectRefusal(cwd, `call api.json ${CALL} --id demo -o my.pem`, { DEMO_CLIENT_KEY: 'my.pem' });
});

test('the file behind standard input is an input', () => {
  const cwd = scratchFolder({ 'api.json': apiOf('a') });
  const stdio = [openSync(join(cwd, 'api.json')), 'pipe', 'pipe'];
  const { status } = spawnSync(process.execPath, [bin, 'convert', '-', '-o', 'api.json'], { cwd, stdio });
  expect([status, JSON.parse(readFileSync(join(cwd, 'api.json'), 'utf8'))]).toEqual([2, apiOf('a')]);
});

test("a connector's own files are inputs of a call, and a build replaces none that it reads", async () => {
  const cwd = project();
  await oas(cwd, 'generate api.json --id demo --out out');
  await expectRefusal(cwd, `call out ${CALL} -o out/manifest.json`);
  await expectRefusal(cwd, `call out ${CALL} -o out/index.js`);
  await expectRefusal(cwd, 'generate api.json --id demo --out out --force --env-file out/.env.example');
  await expectRefusal(cwd, 'add-mcp out --env-file out/.env.example');
  writeFileSync(join(cwd, 'out/package.json'), JSON.stringify(apiOf('a')));
  await expectRefusal(cwd, 'generate out/package.json --id demo --out out --force');
}, 60_000);

test('the report of a failed build does not replace the file that it failed on', async () => {
  const cwd = scratchFolder({ 'bad.json': {} });
  await oas(cwd, 'generate bad.json --id demo');
  rmSync(join(cwd, 'bad.json'));
  const before = snapshot(cwd);
  expect((await oas(cwd, 'generate report.json --id demo')).code).toBe(1);
  expect(snapshot(cwd)).toEqual(before);
});

test('any other file is replaced, and a document may live in the folder of its connector', async () => {
  const cwd = project();
  expect((await oas(cwd, 'check api.json --html input.json')).code).toBe(0);
  expect(snapshot(cwd)['input.json']).toContain('<html');
  await oas(cwd, 'generate api.json --id demo --out out');
  writeFileSync(join(cwd, 'out/openapi.json'), JSON.stringify(apiOf('a')));
  expect((await oas(cwd, 'generate out/openapi.json --id demo --out out --force')).code).toBe(0);
}, 60_000);
