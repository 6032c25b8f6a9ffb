import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ApiError, toJsonResult, unwrap } from '../src/index.ts';
import { answer, bearer, json, jsonOf, named, setup } from './setup.ts';

const responses = { 200: jsonOf(named), 404: jsonOf({ type: 'object' }), '5XX': {} };

test.each([
  [responses, 200, 'ok'],
  [responses, 404, 'http_error'],
  [responses, 500, 'http_error'],
  [responses, 400, 'unexpected_status'],
  [{ default: {} }, 201, 'ok'],
  [{ default: {} }, 302, 'http_error'],
])('matches a status (%#)', async (responses, status, outcome) => {
  const { run } = await setup({ action: { responses }, reply: json(status, { name: 'a' }) });
  const result = await run();
  expect(result).toMatchObject({ outcome, status_code: status, body: { name: 'a' }, validation_errors: [] });
  expect(result.error?.code).toBe(outcome === 'ok' ? undefined : outcome);
});

test('takes the schema of the code before the range, and of the most specific media type', async () => {
  const never = { schema: false };
  const content = { '*/*': never, 'text/*': never, 'text/plain': { schema: { const: 'a' } } };
  const { run } = await setup({
    action: { responses: { '2XX': { content: { '*/*': never } }, 200: { content } } },
    reply: answer(200, 'Text/Plain; charset=utf-8', 'a'),
  });
  expect(await run()).toMatchObject({ body: 'a', validation_errors: [] });
});

const drifts = [
  ['a wrong value', json(200, { name: 1 }), { name: 1 }, 'string'],
  ['a wrong value in a related type', answer(200, 'application/vnd.x+json', '{"name":1}'), { name: 1 }, 'string'],
  ['JSON under another type', answer(200, 'text/html', '{"name":"a"}'), { name: 'a' }, 'is text/html'],
] as const;

test.each(drifts)('%s keeps its body, and its outcome unless strict', async (_, reply, body, message) => {
  const validation_errors = [{ in: 'response', message: expect.stringContaining(message) }];
  const standard = await setup({ action: { responses }, reply });
  expect(await standard.run()).toMatchObject({ outcome: 'ok', body, validation_errors });
  const strict = await setup({ action: { responses }, reply, options: { validate: 'strict' } });
  const error = { code: 'invalid_response' };
  expect(await strict.run()).toMatchObject({
    outcome: 'validation_error',
    status_code: 200,
    body,
    validation_errors,
    error,
  });
});

test.each([
  ['HEAD', json(200, { other: 1 }), null],
  ['GET', answer(200, undefined, '{"name":"a"}'), { name: 'a' }],
  ['GET', answer(200, 'application/json', '{"name":"a","n":9007199254740993}'), { name: 'a', n: 9007199254740993n }],
  ['GET', answer(200, 'application/json', gzipSync('{"name":"a"}'), { 'content-encoding': 'gzip' }), { name: 'a' }],
])('decodes a body (%#)', async (method, reply, body) => {
  const { run } = await setup({ action: { method, responses }, reply, options: { validate: 'strict' } });
  expect(await run()).toMatchObject({ outcome: 'ok', body });
});

test('text of a declared type is not held to the schema of its data', async () => {
  const content = { 'text/csv': { schema: { type: 'array' as const } } };
  const { run } = await setup({ action: { responses: { 200: { content } } }, reply: answer(200, 'text/csv', 'a,b') });
  expect(await run()).toMatchObject({ body: 'a,b', validation_errors: [] });
});

test('`ok: false` is a business error only where the action has the flag, and is not validated', async () => {
  const reply = json(200, { ok: false, error: 'no_room' });
  const flagged = await setup({ action: { responses, okFlag: true }, reply, options: { validate: 'strict' } });
  expect(await flagged.run()).toMatchObject({
    outcome: 'business_error',
    validation_errors: [],
    error: { message: expect.stringContaining('no_room') },
  });
  expect((await (await setup({ reply })).run()).outcome).toBe('ok');
});

test.each([401, 403])('a %i names the variable to set', async (status) => {
  const { run } = await setup({
    action: { security: [{ main: [] }] },
    manifest: { auth: bearer },
    reply: answer(status),
  });
  expect((await run()).error?.message).toContain('DEMO_KEY');
});

test('a response past the cap is a transport error', async () => {
  const { run } = await setup({ options: { maxResponseBytes: 10 }, reply: answer(200, 'text/plain', 'x'.repeat(11)) });
  expect(await run()).toMatchObject({ outcome: 'transport_error', error: { code: 'response_too_large' } });
});

test('bytes are base64 in JSON, also within a body', async () => {
  const { run } = await setup({ reply: answer(200, 'image/png', Uint8Array.of(255, 0)) });
  const result = await run();
  expect(toJsonResult(result)).toMatchObject({ body: '/wA=', body_encoding: 'base64' });
  const nested = toJsonResult({ ...result, body: { files: [result.body], n: null } });
  expect([nested.body, nested.body_encoding]).toEqual([{ files: ['/wA='], n: null }, undefined]);
});

test('unwrap gives the body, or throws the result', async () => {
  const found = await setup({ action: { responses }, reply: json(200, { name: 'a' }) });
  expect(unwrap(await found.run())).toEqual({ name: 'a' });
  const result = await (await setup({ action: { responses }, reply: json(404, {}) })).run();
  expect(() => unwrap(result)).toThrow(ApiError);
  expect(() => unwrap(result)).toThrow(
    expect.objectContaining({ message: 'GET /p answered 404', code: 'http_error', result }),
  );
});
