import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { LOAD_LIMITS } from '@oas/load';
import { loopback, scratchFolder } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { oas } from './support/cli.ts';
import { api, operation } from './support/documents.ts';
import { echo, startHost } from './support/host.ts';

/** A run that outgrows this heap is killed, and one that outlasts the test's timeout fails. */
const CAPPED = { nodeArgs: ['--max-old-space-size=512'] };

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const posting = (schema) => ({
  post: operation('send', { requestBody: { content: { 'application/json': { schema } } } }),
});
const withSchemas = (count, make) =>
  api(
    { '/send': posting(ref('S0')) },
    { components: { schemas: Object.fromEntries(times(count, (at) => [`S${at}`, make(at)])) } },
  );
const withAnyOf = (members) => `{"openapi":"3.1.0","components":{"schemas":{"A":{"anyOf":[${members}{}]}}}}`;

describe('in a small heap', () => {
  test.each([
    ['levels of nesting', () => `{"openapi":"3.1.0","a":${'['.repeat(1e6)}${']'.repeat(1e6)}}`],
    ['levels of nesting', () => `openapi: 3.1.0\na:\n  ${'- '.repeat(1e6)}`],
    ['values', () => `{"openapi":"3.1.0","a":[${'{},'.repeat(LOAD_LIMITS.values)}0]}`],
    ['values', () => `openapi: 3.1.0\na:\n${'- 0\n'.repeat(LOAD_LIMITS.values)}`],
    [
      'values made by aliases',
      () => `openapi: 3.1.0\na0: &a0 x\n${times(60, (at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`).join('')}`,
    ],
    ['characters made by aliases', () => `openapi: 3.1.0\na: &a ${'x'.repeat(1e6)}\nb: [${'*a,'.repeat(1e4)}]`],
    ['references', () => withAnyOf('{"$ref":"#/components/schemas/A"},'.repeat(2_000_001))],
    ['referenced files', () => withAnyOf(times(LOAD_LIMITS.files + 1, (at) => `{"$ref":"${at}.json"},`).join(''))],
  ])('too many %s are refused (%#)', async (subject, document) => {
    const { code, stderr } = await oas(scratchFolder({ api: document() }), 'check api', CAPPED);
    expect(stderr).toMatch(new RegExp(`^error: .*(limit of|more than) [\\d,]+ ${subject}`));
    expect(code).toBe(1);
  });

  test('a huge file is refused unread', async () => {
    const cwd = scratchFolder({ api: '' });
    truncateSync(join(cwd, 'api'), 8 * LOAD_LIMITS.bytes);
    expect((await oas(cwd, 'check api', CAPPED)).stderr).toMatch(/limit of [\d,]+ bytes/);
  });

  const link = (at) => ({ properties: { [`p${at}`]: { type: 'string', readOnly: at % 7 === 0 } } });
  test.each([
    ['a chain of 5,000 allOf', withSchemas(5000, (at) => ({ allOf: [link(at), at < 4999 ? ref(`S${at + 1}`) : {}] }))],
    ['a dense cycle of allOf', withSchemas(60, (at) => ({ allOf: [link(at), ...times(60, (to) => ref(`S${to}`))] }))],
    [
      'a dense cycle of properties',
      withSchemas(60, () => ({
        properties: Object.fromEntries(times(60, (to) => [`p${to}`, { type: 'object', ...ref(`S${to}`) }])),
      })),
    ],
  ])('%s builds, and its far end is validated', async (_, document) => {
    const cwd = scratchFolder({ api: document });
    expect((await oas(cwd, 'generate api --id deep', CAPPED)).code).toBe(0);
    const call = 'call connectors/deep send --dry-run --base-url http://127.0.0.1:9 --input {"body":{"p59":1}}';
    expect(JSON.parse((await oas(cwd, call, CAPPED)).stdout).validation_errors).toMatchObject([{ path: '/p59' }]);
  });
});

test('a pattern that backtracks without end costs a server one refused call', async () => {
  const upstream = await loopback(echo);
  const cwd = scratchFolder({ api: api({ '/send': posting({ type: 'string', pattern: '^(a+)+\\1$' }) }) });
  const { ask } = await startHost(cwd, ['mcp', 'api', '--id', 'slow', '--http', '--base-url', upstream.origin]);
  const send = async (body) => (await ask('/connectors/slow/send', { body: { body } })).json;
  expect((await send(`${'a'.repeat(100)}!`)).validation_errors[0].message).toContain('takes too long');
  expect((await send('a'.repeat(100))).outcome).toBe('ok');
});

test.each([
  [128, { outcome: 'validation_error', error: { code: 'response_too_large' } }],
  [1024, { outcome: 'ok' }],
])('the limit on the values of a reply follows a heap of %i MiB', async (heap, result) => {
  const upstream = await loopback((_, response) => {
    response.writeHead(200, { 'content-type': 'application/json' }).end(`[${'[],'.repeat(2_100_000)}[]]`);
  });
  const cwd = scratchFolder({ api: api({ '/all': { get: operation('all') } }) });
  const nodeArgs = [`--max-old-space-size=${heap}`];
  const { stdout } = await oas(cwd, `call api all --base-url ${upstream.origin}`, { nodeArgs });
  expect(JSON.parse(stdout)).toMatchObject(result);
});
