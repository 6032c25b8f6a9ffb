import { once } from 'node:events';
import { expect, test } from 'vitest';
import { ApiError } from '../src/index.ts';
import { answer, collect, json, jsonOf, named, setup } from './setup.ts';

const lines = { 'application/jsonl': { itemSchema: named } };
const action = {
  accept: 'application/json',
  responses: { 200: { content: { ...jsonOf({}).content, ...lines } }, 404: {} },
};
const head = { 'content-type': 'application/jsonl' };
const secondIsWrong = answer(200, 'application/jsonl', '{"name":"a"}\n{}\n');
const mismatch = [{ in: 'response', path: '/1/name' }];

test('a call collects a sequence and checks each item', async () => {
  const { run } = await setup({ action, reply: secondIsWrong });
  expect(await run()).toMatchObject({ outcome: 'ok', body: [{ name: 'a' }, {}], validation_errors: mismatch });
});

test('a stream asks for the sequence, gives items as they arrive, and frees its connection when left', async () => {
  let closed: Promise<unknown> | undefined;
  const { run, requests } = await setup({
    action,
    reply: (_, response) => {
      closed = once(response, 'close');
      response.writeHead(200, head).write('{"name":"a"}\n');
    },
  });
  for await (const item of (await run.stream()).body as AsyncIterable<unknown>) {
    expect(item).toEqual({ name: 'a' });
    break;
  }
  await closed;
  expect(requests[0].headers.accept).toBe('application/jsonl');

  await ((await run.stream()).body as AsyncIterator<unknown>).return?.();
  await closed;
});

test('a wrong item is listed, or under strict ends the stream', async () => {
  const result = await (await setup({ action, reply: secondIsWrong })).run.stream();
  expect(await collect(result.body)).toHaveLength(2);
  expect(result.validation_errors).toMatchObject(mismatch);

  const strict = await (await setup({ action, reply: secondIsWrong, options: { validate: 'strict' } })).run.stream();
  await expect(collect(strict.body)).rejects.toMatchObject({
    code: 'invalid_response',
    result: { validation_errors: mismatch },
  });
});

test.each([
  ['connection_lost', (response) => response.destroy()],
  ['bad_response', (response) => response.end('{oops\n')],
  ['timeout', () => {}],
])('a stream that ends in %s throws after the items that came', async (code, breakOff) => {
  let open: unknown;
  const { run } = await setup({
    action,
    reply: (_, response) => {
      open = response;
      response.writeHead(200, head).write('{"name":"a"}\n');
    },
  });
  const items = (await run.stream({}, { timeout: code === 'timeout' ? 1000 : 0 })).body as AsyncIterator<unknown>;
  expect((await items.next()).value).toEqual({ name: 'a' });
  breakOff(open);
  const error = await items.next().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ApiError);
  expect(error.result).toMatchObject({ outcome: 'transport_error', error: { code } });
});

test('any other type streams as bytes, past the cap on buffered responses', async () => {
  const { run } = await setup({ options: { maxResponseBytes: 2 }, reply: answer(200, 'image/png', 'abcdef') });
  expect(Buffer.concat((await collect((await run.stream()).body)) as Buffer[]).toString()).toBe('abcdef');
});

test('the body of an error is decoded whole', async () => {
  const { run } = await setup({ action, reply: json(404, { why: 'gone' }) });
  expect(await run.stream()).toMatchObject({ outcome: 'http_error', body: { why: 'gone' } });
});

test('a request sequence is checked item by item, as a list or as a stream', async () => {
  async function* stream(...items: unknown[]) {
    yield* items;
  }
  const { run, requests } = await setup({ action: { method: 'POST', body: { content: lines } } });
  expect((await run({ body: [{ name: 'a' }, {}] })).validation_errors).toMatchObject([{ in: 'body', path: '/1/name' }]);
  expect(await run({ body: stream({ name: 'a' }, {}) })).toMatchObject({
    outcome: 'transport_error',
    error: { code: 'upload_failed', message: expect.stringContaining('body/1/name') },
  });
  await run({ body: stream({ name: 'a' }, { name: 'b' }) });
  expect(requests.map(({ body }) => body.toString())).toEqual(['{"name":"a"}\n{"name":"b"}\n']);
});
