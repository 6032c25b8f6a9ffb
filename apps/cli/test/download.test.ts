import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loopback, scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { oas } from './support/cli.ts';

const TOKEN = 'tk_9f8e7d6c5b4a39281706';
const flagged = { type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] };

/** Runs `oas call` on an operation that declares `type`, beside a file `out` that holds `old`. */
async function download({ type, schema = {}, method = 'get', served, headers = {}, args = ['-o', 'out'] }) {
  const { origin, requests } = await loopback((_, response) => {
    response.writeHead(200, { 'content-type': type, ...headers }).write(served);
    response.end();
  });
  const responses = { 200: { description: 'Done', content: { [type.split(';')[0]]: { schema } } } };
  const paths = { '/p': { [method]: { operationId: 'run', responses } } };
  const document = { openapi: '3.0.3', info: { title: 'Demo', version: '1' }, paths };
  const cwd = scratchFolder({ 'api.json': JSON.stringify(document), out: 'old' });
  const common = ['call', 'api.json', 'run', '--id', 'demo', '--auth', 'bearer', '--base-url', origin];
  const ran = await oas(cwd, [...common, ...args], { env: { DEMO_TOKEN: TOKEN } });
  return { ...ran, requests, saved: readFileSync(join(cwd, 'out')), files: readdirSync(cwd).sort() };
}

test.each([
  ['application/x-tar', Buffer.from(`\xff\0${TOKEN}`, 'latin1')],
  ['application/json', `{ "a": 1.10, "a": "${TOKEN}" }\r\n`],
  ['application/x-ndjson', '{"a": 0.123456789012345678}\r\n\r\n{"b":1e2}'],
  ['text/event-stream', ': hello\nid: 1\ndata: a\n\n'],
  ['text/csv; charset=utf-8', Buffer.from('caf\xe9', 'latin1')],
  ['multipart/mixed; boundary=b', '--b\r\n\r\nA\r\n--b--\r\n'],
])('-o saves %s as it was served', async (type, served) => {
  const { code, saved } = await download({ type, served });
  expect([code, saved]).toEqual([0, Buffer.from(served)]);
});

test('-o undoes compression, and - is standard output', async () => {
  const served = gzipSync('{"a": 1.0}\n');
  const headers = { 'content-encoding': 'gzip' };
  const { stdout } = await download({ type: 'application/x-ndjson', served, headers, args: ['-o', '-'] });
  expect(stdout).toBe('{"a": 1.0}\n');
});

test.each([
  ['a business error', { schema: flagged, served: '{"ok":false}' }, 'business_error'],
  ['a login page', { served: '<html>Sign in</html>', headers: { 'content-type': 'text/html' } }, 'validation_error'],
  ['JSON that is cut short', { served: '{"a":[1,' }, 'validation_error'],
  ['no body', { served: '' }, 'validation_error'],
  ['drift under strict', { served: '[]', args: ['-o', 'out', '--validate', 'strict'] }, 'validation_error'],
])('-o keeps the old file after %s', async (_, fields, outcome) => {
  const { code, stdout, saved, files } = await download({
    type: 'application/json',
    schema: { type: 'object' },
    ...fields,
  });
  expect([code, JSON.parse(stdout).outcome, saved.toString(), files]).toEqual([1, outcome, 'old', ['api.json', 'out']]);
});

test('-o lists the drift of what it saved', async () => {
  const schema = { type: 'object', required: ['id'] };
  const { stdout } = await download({ type: 'application/json', schema, served: '{}' });
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'ok', validation_errors: [{ path: '/id' }] });
});

test('a write whose reply could not be saved is not sent', async () => {
  const { code, requests } = await download({
    type: 'application/zip',
    method: 'post',
    served: 'a',
    args: ['-o', '.'],
  });
  expect([code === 0, requests]).toEqual([false, []]);
});

test('--stream says on stderr that it masked an item', async () => {
  const { stdout, stderr } = await download({ type: 'application/jsonl', served: `"${TOKEN}"\n`, args: ['--stream'] });
  expect([stdout.includes(TOKEN), stderr.includes('masked')]).toEqual([false, true]);
});
