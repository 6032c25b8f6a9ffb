import { createInterface } from 'node:readline';
import { loopback, scratchFolder } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { oas, start } from './support/cli.ts';
import { api, operation } from './support/documents.ts';
import { startHost } from './support/host.ts';

const content = { 'application/json': { schema: { type: 'object' } } };
const responses = { 200: { description: 'It', content } };
const parameters = [{ name: 'at', in: 'query', schema: { type: 'number', exclusiveMinimum: 0 } }];
const document = api({
  '/p': {
    get: operation('read', { responses }),
    post: operation('write', { parameters, requestBody: { content }, responses }),
  },
});

const rpc = (name, args) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"demo_${name}","arguments":${args}}}`;

const fromRpc = (message) => {
  const { result } = JSON.parse(message);
  return { text: result.content[0].text, failed: result.isError };
};

/** Each interface takes JSON text for the parameter and the body, and gives the text of the result. */
const INTERFACES = {
  async cli(cwd, flags, name, input) {
    const { stdout, code } = await oas(cwd, ['call', 'api.json', name, ...flags, '--input', '-'], {
      stdin: input.grouped,
    });
    return { text: stdout, failed: code !== 0 };
  },
  async rest(cwd, flags, name, input) {
    const { ask } = await startHost(cwd, ['mcp', 'api.json', '--http', ...flags]);
    const { raw, status } = await ask(`/connectors/demo/${name}`, { body: input.grouped });
    return { text: raw, failed: status !== 200 };
  },
  async 'mcp over HTTP'(cwd, flags, name, input) {
    const { ask } = await startHost(cwd, ['mcp', 'api.json', '--http', ...flags]);
    const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
    const { raw } = await ask('/mcp', { body: rpc(name, input.flat), ...headers });
    return fromRpc(/\{.*\}/.exec(raw)[0]);
  },
  async 'mcp over stdio'(cwd, flags, name, input) {
    const child = start(cwd, ['mcp', 'api.json', ...flags]);
    child.stdin.write(`${rpc(name, input.flat)}\n`);
    for await (const line of createInterface(child.stdout)) return fromRpc(line);
  },
};

describe.each(Object.entries(INTERFACES))('%s', (_, through) => {
  async function call(name, reply, at?, body?) {
    const { origin, requests } = await loopback((_request, response) =>
      response.writeHead(200, { 'content-type': 'application/json' }).end(reply),
    );
    const input = at
      ? { grouped: `{"query":{"at":${at}},"body":${body}}`, flat: `{"at":${at},"body":${body}}` }
      : { grouped: '{}', flat: '{}' };
    const flags = ['--id', 'demo', '--base-url', origin];
    return { ...(await through(scratchFolder({ 'api.json': document }), flags, name, input)), requests };
  }
  const DEEP = `{"a":${'['.repeat(10_000)}${']'.repeat(10_000)}}`;

  test('keeps every digit both ways, and escapes controls', async () => {
    const numbers = '"n":[1.123456789012345678,1e400,1.10,9007199254740993]';
    const { text, failed, requests } = await call('write', `{${numbers},"t":"\x9b\u202e"}`, '1e-400', `{${numbers}}`);
    expect([failed, requests[0].url, String(requests[0].body)]).toEqual([false, '/p?at=1e-400', `{${numbers}}`]);
    expect(text.replace(/\s/g, '')).toContain(`{${numbers},"t":"\\u009b\\u202e"}`);
  });

  test.each([
    ['read', true],
    ['write', false],
  ])('names the limit that the reply to a %s is past', async (name, failed) => {
    expect(await call(name, DEEP)).toMatchObject({ failed, text: expect.stringContaining('limit of 1000 levels') });
  });

  test('refuses a deep input, and sends nothing', async () => {
    const text = expect.stringContaining('levels');
    expect(await call('write', '{}', '1', DEEP)).toMatchObject({ failed: true, text, requests: [] });
  });

  test('fails a read that gets cut JSON', async () => {
    expect(await call('read', '{"a')).toMatchObject({
      failed: true,
      text: expect.stringContaining('invalid_response'),
    });
  });
});
