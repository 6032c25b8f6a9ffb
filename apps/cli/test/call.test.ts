import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loopback, scratchFolder } from '@oas/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startBookshop, TOKEN } from '../../../examples/bookshop/server.js';
import { oas } from './support/cli.ts';
import { api, bookshop, operation } from './support/documents.ts';

async function shop(files = {}) {
  const server = await startBookshop();
  onTestFinished(server.stop);
  const cwd = scratchFolder({ 'shop.yaml': bookshop, ...files });
  return (args, options) =>
    oas(cwd, ['call', 'shop.yaml', ...args, '--base-url', server.url], { env: { SHOP_TOKEN: TOKEN }, ...options });
}

const FIRST = '{"path":{"id":1}}';

test.each(['get_book', 'getBook', 'GET /books/{id}'])('the action may be named %s', async (name) => {
  const { code, stdout, stderr } = await (await shop())([name, '--id', 'shop', '--input', FIRST]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'ok', status_code: 200, body: { id: 1 }, validation_errors: [] });
});

test.each([
  ['a file', '@in.json', FIRST],
  ['a file with a byte order mark', '@in.json', `\ufeff${FIRST}\r\n`],
  ['a UTF-16 file', '@in.json', Buffer.from(`\ufeff${FIRST}\r\n`, 'utf16le')],
  ['standard input', '-', ''],
])('the input may be %s', async (_, argument, file) => {
  const call = await shop({ 'in.json': file });
  expect((await call(['get_book', '--id', 'shop', '--input', argument], { stdin: FIRST })).code).toBe(0);
});

test.each([
  ['{"path":{"id":99}}', 'http_error'],
  ['{"path":{"id":"x"}}', 'validation_error'],
])('the input %s is an %s, and exits 1', async (input, outcome) => {
  const { code, stdout } = await (await shop())(['get_book', '--id', 'shop', '--input', input]);
  expect([code, JSON.parse(stdout).outcome]).toEqual([1, outcome]);
});

describe('credentials', () => {
  test('are not read for an id guessed from the title', async () => {
    const { stdout } = await (await shop())(['get_book', '--input', FIRST], { env: { BOOKSHOP_TOKEN: TOKEN } });
    expect(JSON.parse(stdout).status_code).toBe(401);
  });

  test('come from --env-file', async () => {
    const call = await shop({ 'my.env': `# local\r\nSHOP_TOKEN="${TOKEN}"\r\n` });
    expect((await call(['get_book', '--id', 'shop', '--input', FIRST, '--env-file', 'my.env'], { env: {} })).code).toBe(
      0,
    );
  });

  test('are masked in a dry run, in the log, and where the API echoes them', async () => {
    const server = await loopback(({ url }, response) =>
      response.writeHead(200, { link: `<${url}>`, 'content-type': 'text/plain' }).end(url),
    );
    const cwd = scratchFolder({ 'api.json': api({ '/a': { get: operation('a') } }) });
    const call = (flag) =>
      oas(cwd, `call api.json a --id demo --auth query:key --base-url ${server.origin} ${flag}`, {
        env: { DEMO_API_KEY: 'canary-secret' },
      });
    const dry = await call('--dry-run');
    expect(JSON.parse(dry.stdout)).toMatchObject({ method: 'GET', url: expect.stringContaining('/a?key=') });
    expect(server.requests).toEqual([]);
    const real = await call('-v');
    expect(server.requests[0].url).toBe('/a?key=canary-secret');
    expect(real.stderr).toContain('< 200 ok');
    expect(JSON.stringify([dry, real])).not.toContain('canary');
  });
});

test('--paginate prints a line for each item of every page', async () => {
  const { stdout } = await (await shop())([
    'list_books',
    '--id',
    'shop',
    '--paginate',
    '--input',
    '{"query":{"genre":["poetry","science","novel"]}}',
  ]);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).id),
  ).toEqual([1, 2, 3]);
});

test('a failed page exits 1 and puts nothing but items on stdout', async () => {
  const { code, stdout, stderr } = await (await shop())(['list_books', '--paginate']);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain('"status_code": 401');
});

describe('streams', () => {
  const content = (type, media = {}) => ({ description: 'Data', content: { [type]: media } });
  const document = api(
    {
      '/lines': {
        get: operation('lines', {
          responses: { 200: content('application/jsonl', { itemSchema: { type: 'object' } }) },
        }),
      },
      '/file': {
        put: operation('file', {
          requestBody: content('application/octet-stream'),
          responses: { 200: content('image/png') },
        }),
      },
    },
    { openapi: '3.2.0' },
  );

  test('--stream prints a line for each item', async () => {
    const lines = '{"n":1}\n{"n":9007199254740993}\n';
    const server = await loopback((_, response) =>
      response.writeHead(200, { 'content-type': 'application/jsonl' }).end(lines),
    );
    const cwd = scratchFolder({ 'api.json': document });
    expect(await oas(cwd, `call api.json lines --stream --base-url ${server.origin}`)).toEqual({
      code: 0,
      stdout: lines,
      stderr: '',
    });
  });

  test('--body-file and --output carry bytes as they are', async () => {
    const bytes = Buffer.from([0, 255, 13, 10, 128]);
    const server = await loopback(({ body }, response) =>
      response.writeHead(200, { 'content-type': 'image/png' }).end(body),
    );
    const cwd = scratchFolder({ 'api.json': document, 'up.bin': bytes });
    expect((await oas(cwd, `call api.json file --body-file up.bin -o down.bin --base-url ${server.origin}`)).code).toBe(
      0,
    );
    expect(server.requests[0].headers['content-length']).toBe('5');
    expect(readFileSync(join(cwd, 'down.bin'))).toEqual(bytes);
  });

  test('a download that breaks off leaves no file', async () => {
    const server = await loopback((_, response) =>
      response
        .writeHead(200, { 'content-type': 'image/png', 'content-length': 9 })
        .write('half', () => response.destroy()),
    );
    const cwd = scratchFolder({ 'api.json': document });
    expect((await oas(cwd, `call api.json file -o down.bin --retries 0 --base-url ${server.origin}`)).code).toBe(1);
    expect(readdirSync(cwd)).toEqual(['api.json']);
  });
});
