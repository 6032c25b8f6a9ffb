import { setTimeout } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { testManifest } from '@oas/testkit';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ApiError, createConnector, unwrap } from '../src/index.ts';
import { answer, bearer, inTurn, json, jsonOf, named, setup, stall } from './setup.ts';

const post = { method: 'POST', effect: 'write', body: jsonOf(named), responses: { 200: jsonOf(named) } };

describe('fetch', () => {
  it('sends the request, and its reply is decoded', async () => {
    const spy = vi.fn(fetch);
    const { run, requests } = await setup({ action: post, options: { fetch: spy }, reply: json(200, { name: 'b' }) });
    expect(await run({ body: { name: 'é' } })).toMatchObject({ outcome: 'ok', body: { name: 'b' } });
    expect([spy.mock.calls.length, `${requests[0].body}`]).toEqual([1, '{"name":"é"}']);
  });

  it('refuses what it cannot send, and does not say that a write may have happened', async () => {
    const { run, requests } = await setup({ action: { ...post, method: 'GET' }, options: { fetch } });
    const { error } = await run({ body: { name: 'a' } });
    expect(error).toEqual({
      code: 'unsupported_by_fetch',
      message: expect.stringMatching(/no body with GET(?!.*happened)/),
    });
    expect(requests).toEqual([]);
  });

  it.each([
    [() => Promise.reject(new Error('no mock for http://a/?key=1')), /: no mock for http:..a.$/],
    [async () => ({ ok: true, json() {} }), /must give a Response/],
  ])('says what is wrong with a mock', async (mock, message) => {
    const { run } = await setup({ options: { fetch: mock, retries: 0 } });
    expect((await run()).error?.message).toMatch(message);
  });

  it.each([{ fetch: 'fetch' }, { intercept: {} }, { fetch, send: fetch }])('%o is a usage error', (options) => {
    expect(() => createConnector(testManifest(), options)).toThrow(expect.objectContaining({ code: 'usage' }));
  });
});

describe('intercept', () => {
  it('mends a request and a response', async () => {
    const intercept = async (request, send) => {
      const response = await send({ ...request, body: '{"name":"longer"}' });
      return { ...response, body: new TextDecoder().decode(response.body).replace(")]}'", '') };
    };
    const reply = answer(200, 'application/json', `)]}'{"name":"b"}`);
    const { run, requests } = await setup({ action: post, options: { intercept }, reply });
    expect(await run({ body: { name: 'a' } })).toMatchObject({ outcome: 'ok', body: { name: 'b' } });
    expect(`${requests[0].body}`).toBe('{"name":"longer"}');
  });

  it('starts each retry from the request as it was', async () => {
    const intercept = (request, send) => {
      request.headers['x-via'] = `${request.headers['x-via'] ?? ''}a`;
      return send(request);
    };
    const { run, requests } = await setup({ options: { intercept }, reply: inTurn(answer(503), answer(204)) });
    await run();
    expect(requests.map(({ headers }) => headers['x-via'])).toEqual(['a', 'a']);
  });

  const copying = ({ method, origin, path, headers, body }, send) => send({ method, origin, path, headers, body });

  it('cannot lose the limits of a call, or let credentials go without TLS', async () => {
    const stalled = await setup({ options: { intercept: copying }, reply: stall });
    expect((await stalled.run({}, { timeout: 50 })).error?.code).toBe('timeout');
    expect((await stalled.run({}, { signal: AbortSignal.timeout(20) })).error?.code).toBe('aborted');
    const large = await setup({ options: { intercept: copying, maxResponseBytes: 3 }, reply: json(200, 'long') });
    expect((await large.run()).error?.code).toBe('response_too_large');

    const mock = vi.fn();
    const plain = testManifest(undefined, { servers: [{ url: 'http://api.test' }], auth: bearer });
    const adding = (request, send) => send({ ...request, headers: { Authorization: 'Bearer abc' } });
    for (const options of [{ intercept: copying, credentials: { token: 'abc' } }, { intercept: adding }]) {
      expect((await createConnector(plain, { ...options, fetch: mock }).call('run')).error?.code).toBe(
        'address_refused',
      );
    }
    expect(mock).not.toHaveBeenCalled();
  });

  it('is held to the timeout, and sends nothing after it', async () => {
    const intercept = vi.fn((request, send) => setTimeout(100).then(() => send(request)));
    const { run, requests } = await setup({ action: post, options: { intercept, timeout: 20 } });
    expect((await run({ body: { name: 'a' } })).error?.code).toBe('timeout');
    await expect(intercept.mock.results[0].value).rejects.toThrow();
    expect(requests).toEqual([]);
  });

  const upload = { ...post, body: { content: { 'application/octet-stream': {} } }, responses: { 204: {} } };

  it('lets an upload that keeps moving outlast the timeout', async () => {
    async function* slowly() {
      for (let count = 0; count < 8; count++) yield await setTimeout(100, Uint8Array.of(count));
    }
    const { run } = await setup({ action: upload, options: { intercept: copying, timeout: 600 }, reply: answer(204) });
    expect((await run({ body: slowly() })).outcome).toBe('ok');
  });

  it('may send a Blob twice, but not a stream', async () => {
    const intercept = (request, send) => send(request).then(() => send(request));
    const { run, requests } = await setup({ action: upload, options: { intercept }, reply: answer(204) });
    expect((await run({ body: new Blob(['a']) })).outcome).toBe('ok');
    expect((await run({ body: new Blob(['b']).stream() })).error?.message).toContain('stream twice');
    expect(requests.map(({ body }) => `${body}`)).toEqual(['a', 'a', 'b']);
  });

  it('may spell a header in any case, and return text under any charset', async () => {
    const intercept = async (request, send) => {
      await send({ ...request, headers: { ...request.headers, 'User-Agent': 'mine' } });
      return { status: 200, headers: { 'Content-Type': 'text/plain; charset=iso-8859-1' }, body: 'café' };
    };
    const { run, requests } = await setup({ options: { intercept } });
    expect([(await run()).body, requests[0].headers['user-agent']]).toEqual(['café', 'mine']);
  });

  it.each([
    (request, send) => send({ ...request, body: { a: 1 } }),
    async () => undefined,
    async () => Response.json({}),
    async () => ({ status: 200, body: { a: 1 } }),
  ])('is told what it did wrong: %s', async (intercept) => {
    const { run, requests } = await setup({ options: { intercept } });
    expect([(await run()).error, requests]).toEqual([
      { code: 'hook_failed', message: expect.stringMatching(/^intercept must/) },
      [],
    ]);
  });

  it.each([{}, { fetch }])('keeps the guard, with %o', async (options) => {
    const other = await setup();
    const intercept = (request, send) => send({ ...request, origin: other.origin });
    const { run } = await setup({ options: { ...options, intercept } });
    expect([(await run()).error?.code, other.requests]).toEqual(['address_refused', []]);
  });
});

describe("where a test's DOM has replaced the global classes", () => {
  afterEach(() => void vi.unstubAllGlobals());

  it('bytes of another realm are bytes', async () => {
    const body = runInNewContext('Uint8Array').from(Buffer.from('{"name":"a"}'));
    const send = async () => ({ status: 200, headers: { 'content-type': 'application/json' }, body });
    const { run } = await setup({ action: post, options: { send } });
    expect((await run({ body: { name: 'a' } })).body).toEqual({ name: 'a' });
  });

  it('a Blob with no tag is a file, and never JSON', async () => {
    class Blob {
      size = 3;
      type = '';
      stream = () => ReadableStream.from([Buffer.from('abc')]);
    }
    vi.stubGlobal('Blob', Blob);
    const { run, requests } = await setup({
      action: { ...post, body: { content: { 'multipart/form-data': {}, 'application/json': {} } } },
    });
    await run({ body: { file: new Blob() } });
    expect(`${requests[0].body}`).toContain('filename="file"\r\nContent-Type: application/octet-stream\r\n\r\nabc\r\n');
    expect((await run({ body: { file: new Blob() } }, { contentType: 'application/json' })).outcome).toBe(
      'validation_error',
    );
  });

  it('a signal need not be an EventTarget of Node', async () => {
    const signal = {
      aborted: false,
      addEventListener: (_, listener) => void setTimeout(20).then(listener),
      removeEventListener() {},
    };
    const { run } = await setup({ reply: stall });
    expect((await run({}, { signal })).error?.code).toBe('aborted');
  });
});

describe.each([{}, { fetch }])('fake timers, with %o', (options) => {
  afterEach(() => void vi.useRealTimers());

  it.each(['before', 'after'])('installed %s the import, do not hold up a retry', async (when) => {
    const { origin } = await setup({ reply: inTurn(answer(503), answer(204)) });
    vi.resetModules();
    if (when === 'before') vi.useFakeTimers();
    const runtime = await import('../src/index.ts');
    if (when === 'after') vi.useFakeTimers();
    const connector = runtime.createConnector(testManifest(), { ...options, baseUrl: origin, retries: { delay: 5 } });
    expect((await connector.call('run')).status_code).toBe(204);
  });
});

it('an ApiError of another copy of the runtime is one, and that of another library is not', async () => {
  const { run } = await setup({ reply: answer(404) });
  const result = await run();
  vi.resetModules();
  const other = await import('../src/index.ts');
  expect(other.ApiError).not.toBe(ApiError);
  expect(() => other.unwrap(result)).toThrow(ApiError);
  expect(() => unwrap(result)).toThrow(other.ApiError);
  expect(Object.assign(new Error('no'), { name: 'ApiError', result })).not.toBeInstanceOf(ApiError);
});
