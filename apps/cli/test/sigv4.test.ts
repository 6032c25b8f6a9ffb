import { join } from 'node:path';
import { loopback, scratchFolder, verifiedScope } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas, snapshot } from './support/cli.ts';
import { api, apiOf, operation } from './support/documents.ts';
import { startHost, TOKEN } from './support/host.ts';
import { callTool } from './support/stdio.ts';

const env = {
  DEMO_ACCESS_KEY_ID: 'AKIDEXAMPLE',
  DEMO_SECRET_ACCESS_KEY: 'secret/key+canary',
  DEMO_SESSION_TOKEN: 'session/token+canary==',
  DEMO_REGION: 'eu-central-2',
};

const variables = { region: { default: 'us-east-1', enum: ['us-east-1', 'us-west-2'] } };
const parameters = [{ name: 'X-Amz-Date', in: 'header', required: true, schema: { type: 'string' } }];
const hmac = { type: 'apiKey', in: 'header', name: 'Authorization', 'x-amazon-apigateway-authtype': 'awsSigv4' };
/** As AWS's own documents are. */
const tagging = api(
  { '/tags': { get: operation('getTags', { parameters }) } },
  {
    servers: ['http', 'https'].map((scheme) => ({ url: `${scheme}://tagging.{region}.amazonaws.com`, variables })),
    security: [{ hmac: [] }],
    components: { securitySchemes: { hmac } },
  },
);

test.each([200, 403])('every interface signs, and shows no secret that a %i echoes', async (status) => {
  const { origin, requests } = await loopback(({ headers }, response) =>
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(JSON.stringify({ headers, key: env.DEMO_SECRET_ACCESS_KEY })),
  );
  const cwd = scratchFolder({ 'api.json': tagging });
  const generated = await oas(cwd, `generate api.json --id demo --base-url ${origin} --wire`, { env });
  const host = await startHost(cwd, ['serve'], { ...env, OAS_SERVER_TOKEN: TOKEN });
  const toolCall = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'demo_get_tags' } };
  const outputs = [
    await oas(cwd, 'call connectors/demo get_tags -v', { env }),
    await host.ask('/connectors/demo/get_tags', { body: {} }),
    await host.ask('/mcp', {
      body: toolCall,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    }),
    await callTool(cwd, 'oas mcp connectors/demo', 'demo_get_tags', {}, env),
    await callTool(cwd, 'connectors/demo/mcp/server.js', 'demo_get_tags', {}, env),
  ];
  expect(requests.map((request) => verifiedScope(request, env.DEMO_SECRET_ACCESS_KEY))).toEqual(
    Array(outputs.length).fill('eu-central-2/tagging'),
  );
  expect(JSON.stringify([generated, outputs, host.log, snapshot(cwd)])).not.toContain('canary');
});

test('a dry run, check, describe and the files of the connector say what is signed', async () => {
  const cwd = scratchFolder({ 'api.json': tagging });
  await oas(cwd, 'generate api.json --id demo');
  const { url, headers } = JSON.parse((await oas(cwd, 'call connectors/demo get_tags --dry-run', { env })).stdout);
  expect(url).toBe('https://tagging.eu-central-2.amazonaws.com/tags');
  expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE\/\d{8}\/eu-central-2\/tagging\//);
  expect(JSON.stringify(headers)).not.toContain('canary');

  expect((await oas(cwd, 'check api.json --json')).stdout).toContain('Signature Version 4, for the service tagging');
  const files = snapshot(join(cwd, 'connectors/demo'));
  const { stdout: described } = await oas(cwd, 'describe connectors/demo get_tags');
  for (const text of [described, files['README.md'], files['.env.example']]) {
    for (const name of Object.keys(env)) expect(text).toContain(name);
    expect(text).not.toContain('API_KEY');
  }
});

test('only a connector that signs carries the library, and the CLI signs for any', async () => {
  const cwd = scratchFolder({ 'api.json': apiOf('ping') });
  const carries = async (flags) => {
    await oas(cwd, `generate api.json --id demo --force${flags}`);
    return Object.values(snapshot(join(cwd, 'connectors/demo')))
      .join()
      .includes('AWS4-HMAC-SHA256');
  };
  expect([await carries(' --auth sigv4:execute-api'), await carries('')]).toEqual([true, false]);

  const { origin, requests } = await loopback();
  await oas(cwd, `call connectors/demo ping --auth sigv4:lambda --base-url ${origin}`, { env });
  expect(verifiedScope(requests[0], env.DEMO_SECRET_ACCESS_KEY)).toBe('eu-central-2/lambda');
});

test('half a pair of keys gets a warning, and a refusal names both', async () => {
  const { origin } = await loopback((_, response) => response.writeHead(403).end());
  const { stdout, stderr } = await oas(
    scratchFolder({ 'api.json': tagging }),
    `call api.json get_tags --id demo --base-url ${origin}`,
    {
      env: { DEMO_ACCESS_KEY_ID: 'AKIDEXAMPLE' },
    },
  );
  expect(stderr).toContain('DEMO_ACCESS_KEY_ID is set but never sent');
  expect(stdout).toContain('set DEMO_ACCESS_KEY_ID and DEMO_SECRET_ACCESS_KEY');
});
