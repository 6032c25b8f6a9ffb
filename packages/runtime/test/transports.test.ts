import { testManifest } from '@oas/testkit';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { ApiError, createConnector, unwrap } from '../src/index.ts';
import { answer, inTurn, json, jsonOf, named, setup } from './setup.ts';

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

  it.each([{}, { fetch }])('keeps the guard, with %o', async (options) => {
    const other = await setup();
    const intercept = (request, send) => send({ ...request, origin: other.origin });
    const { run } = await setup({ options: { ...options, intercept } });
    expect([(await run()).error?.code, other.requests]).toEqual(['address_refused', []]);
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
