import { createHash } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { loopback, scratchFolder } from '@oas/testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LOAD_LIMITS, load } from '../src/index.ts';

const DATA = { openapi: '3.1.0', info: { title: 'Café', description: 'a\nb\n' } };
const YAML = 'openapi: 3.1.0\ninfo:\n  title: Café\n  description: |\n    a\n    b\n';
const JSON_TEXT = JSON.stringify(DATA, null, 2);
const loadFile = (name, content) => load(join(scratchFolder({ [name]: content }), name));

describe.each([
  ['YAML', YAML],
  ['JSON', JSON_TEXT],
])('%s as people save it', (_, text) => {
  const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');
  test.each([
    ['a byte order mark', 'api.json', `\uFEFF${text}`],
    ['UTF-16 LE', 'api.yaml', utf16()],
    ['UTF-16 BE', 'api.yaml', utf16().swap16()],
    ['CRLF', 'api.txt', text.replaceAll('\n', '\r\n')],
    ['no extension', 'api', text],
    ['an awkward path', 'mes données/#1 100%.yml', text],
  ])('%s', async (_, name, content) => {
    const loaded = await loadFile(name, content);
    expect(loaded.data).toEqual(DATA);
    expect(loaded.contentHash()).toBe(createHash('sha256').update(text).digest('hex'));
  });
});

test('a file URL, standard input and text are sources too', async () => {
  const stdin = vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(YAML)]));
  onTestFinished(() => stdin.mockRestore());
  const url = pathToFileURL(join(scratchFolder({ 'a b.yaml': YAML }), 'a b.yaml')).href;
  expect(await load(url)).toMatchObject({ data: DATA, name: 'a b.yaml' });
  expect(await load('-')).toMatchObject({ data: DATA, name: 'stdin' });
  expect(await load({ text: `\uFEFF${JSON_TEXT}` })).toMatchObject({ data: DATA, name: 'document' });
});

test.each([
  ['swagger: 2.0', 'swagger', '2.0'],
  ['{"swagger": 2.0}', 'swagger', '2.0'],
  ['openapi: 3.0', 'openapi', '3.0.0'],
  ['{"openapi": 3.1}', 'openapi', '3.1.0'],
  ['openapi: 3.2.0', 'openapi', '3.2.0'],
])('the version of %s', async (text, field, version) => {
  expect(await load({ text })).toMatchObject({ version, data: { [field]: version }, diagnostics: [] });
});

test.each([
  ['YAML', 'openapi: 3.1.0\npaths:\n  /a: 1\n  /a: 2'],
  ['JSON', '{"openapi": "3.1.0",\n"paths": {\n  "/a": 1,\n  "\\/a": 2}}'],
])('a duplicate key in %s is a warning with its line', async (_, text) => {
  const { data, diagnostics, withPositions } = await load({ text });
  expect(data.paths).toEqual({ '/a': 2 });
  expect(withPositions(diagnostics)).toMatchObject([{ severity: 'warning', pointer: '/paths/~1a', line: 4 }]);
});

test.each([
  ['', 'is empty'],
  [' \n# comment\n', 'is empty'],
  ['\n<!DOCTYPE html><html></html>', 'an HTML page'],
  ['<?xml version="1.0"?><definitions/>', 'XML'],
  ['Not Found', 'plain text'],
  ['[]', 'a list'],
  ['{"name": "x"}', 'no "openapi" or "swagger" field'],
  ['{"info": {"_postman_id": "1"}, "item": []}', 'Postman'],
  ['asyncapi: 3.0.0', 'AsyncAPI'],
  ['overlay: 1.0.0', 'an overlay'],
  ['swaggerVersion: "1.2"', 'unsupported version swaggerVersion: 1.2'],
  ['openapi: 4.0.0', 'unsupported version openapi: 4.0.0'],
  ['openapi: 3.10', 'unsupported version openapi: 3.10'],
  [gzipSync(YAML), 'not UTF-8'],
  [Buffer.from(YAML, 'latin1'), 'not UTF-8'],
  [Buffer.from('openapi: 3.1.0', 'utf16le'), 'null byte'],
])('case %# is refused as what it is', async (content, cause) => {
  const error = await loadFile('api.yaml', content).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'OasError', message: expect.stringContaining(cause) });
  expect(error.message).toContain('api.yaml');
});

test('a missing file, a folder and a huge file are refused', async () => {
  const folder = scratchFolder({ 'huge.json': '' });
  truncateSync(join(folder, 'huge.json'), LOAD_LIMITS.bytes + 1);
  await expect(load(join(folder, 'gone.yaml'))).rejects.toThrow(/gone\.yaml: no such file/);
  await expect(load(folder)).rejects.toThrow('is a folder');
  await expect(load(join(folder, 'huge.json'))).rejects.toMatchObject({ code: 'limit_exceeded' });
});

describe('a URL', () => {
  const serve = (_, response) => response.end(YAML);
  const redirectTo = (location) => (_, response) => response.writeHead(302, { location }).end();
  const allowPrivate = true;

  test('that is private is refused by default', async () => {
    const { origin, requests } = await loopback(serve);
    await expect(load(origin)).rejects.toThrow('allowPrivate');
    expect(requests).toEqual([]);
  });

  test('sends its secrets and keeps none', async () => {
    const { origin, requests } = await loopback((_, response) =>
      response.setHeader('content-encoding', 'gzip').end(gzipSync(YAML)),
    );
    const url = `${origin.replace('//', '//me:p%40ss@')}/api?key=secret`;
    const loaded = await load(url, { allowPrivate, documentHeaders: { 'X-Key': 'k' } });
    expect(loaded).toMatchObject({ data: DATA, name: `${origin}/api`, url: `${origin}/api`, trustedOrigin: origin });
    expect(requests).toMatchObject([
      { url: '/api?key=secret', headers: { 'x-key': 'k', authorization: `Basic ${btoa('me:p@ss')}` } },
    ]);
  });

  test('may redirect five times, and the last URL is the base', async () => {
    const { origin } = await loopback((request, response) => {
      const left = Number(request.url.slice(1));
      (left === 0 ? serve : redirectTo(`/${left - 1}`))(request, response);
    });
    expect((await load(`${origin}/5`, { allowPrivate })).url).toBe(`${origin}/0`);
    await expect(load(`${origin}/6`, { allowPrivate })).rejects.toMatchObject({ code: 'too_many_redirects' });
  });

  test('may not redirect to another private origin', async () => {
    const other = await loopback(serve);
    const { origin } = await loopback(redirectTo(other.origin));
    await expect(load(origin, { allowPrivate })).rejects.toMatchObject({ code: 'address_refused' });
    expect(other.requests).toEqual([]);
  });

  test('keeps its headers from an allowed origin that it redirects to', async () => {
    vi.stubEnv('OAS_ALLOWED_HOSTS', '127.0.0.1');
    onTestFinished(() => vi.unstubAllEnvs());
    const other = await loopback(serve);
    const { origin } = await loopback(redirectTo(other.origin));
    await load(origin, { allowPrivate, documentHeaders: { 'x-key': 'k' } });
    expect(other.requests[0].headers).not.toHaveProperty('x-key');
  });

  test('that fails names the status and not the query', async () => {
    const { origin } = await loopback((_, response) => response.writeHead(401).end());
    await expect(load(`${origin}/api?key=secret`, { allowPrivate })).rejects.toMatchObject({
      message: `cannot fetch ${origin}/api: the server answered HTTP 401`,
      hint: expect.stringContaining('documentHeaders'),
    });
  });

  test('that stalls meets the deadline', async () => {
    const { origin } = await loopback((_, response) => response.write('openapi'));
    await expect(load(origin, { allowPrivate, timeout: 50 })).rejects.toMatchObject({ code: 'timeout' });
  });
});
