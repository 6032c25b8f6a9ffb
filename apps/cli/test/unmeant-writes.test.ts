import { loopback, scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas } from './support/cli.ts';
import { api, operation } from './support/documents.ts';
import { startHost } from './support/host.ts';

const schema = { type: 'object', properties: { file: { type: 'object', properties: { new_branch: {} } } } };
const purge = operation('purge', {
  parameters: [{ name: 'ids', in: 'query', schema: { type: 'array' } }],
  requestBody: { content: { 'application/json': { schema } } },
});
const document = api({ '/items': { delete: purge } });

test.each([
  [{ query: { ids: [] } }, { in: 'query', path: '/ids' }],
  [{ body: { file: { newBranch: 'a' } } }, { in: 'body', path: '/file/newBranch' }],
])('the CLI and REST refuse %j', async (input, error) => {
  const { origin, requests } = await loopback();
  const cwd = scratchFolder({ 'api.json': document });
  const flags = ['--id', 'demo', '--base-url', origin];
  const refusal = { outcome: 'validation_error', validation_errors: [error] };

  const { stdout } = await oas(cwd, ['call', 'api.json', 'purge', ...flags, '--input', JSON.stringify(input)]);
  expect(JSON.parse(stdout)).toMatchObject(refusal);
  const { ask } = await startHost(cwd, ['mcp', 'api.json', '--http', ...flags]);
  expect(await ask('/connectors/demo/purge', { body: input })).toMatchObject({ status: 400, json: refusal });
  expect(requests).toEqual([]);
});
