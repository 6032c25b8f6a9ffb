import { expect, test } from 'vitest';
import { answer, collect, jsonOf, setup } from './setup.ts';

const action = { responses: { 200: jsonOf({ type: 'array' }) } };
const arrange = (served: string) =>
  setup({ action, options: { maxResponseBytes: 10 }, reply: answer(200, 'application/json', served) });

test.each(['[1,', '[1,2,3,4,5,6,7,8,'])('the bytes of the cut JSON %s end in an error', async (served) => {
  const { connector } = await arrange(served);
  for (const { body } of [await connector.download('run'), await connector.stream('run')]) {
    await expect(collect(body)).rejects.toMatchObject({ code: 'invalid_response' });
  }
});

test('a body that is too large to hold is handed on, and its result says that it was not checked', async () => {
  const result = await (await arrange('[1,2,3,4,5,6,7,8]\n')).connector.download('run');
  expect((await collect(result.body)).join('')).toBe('[1,2,3,4,5,6,7,8]\n');
  expect(result.warnings).toEqual([expect.stringContaining('not checked')]);
});

test('a stream that is answered with ok: false is a business error', async () => {
  const reply = answer(200, 'application/json', '{"ok":false}');
  const { run } = await setup({ action: { okFlag: true, responses: { 200: jsonOf({}) } }, reply });
  expect((await run.stream()).outcome).toBe('business_error');
});

test.each([
  ['application/pdf', true, '{"ok":false}', 'business_error', 0],
  ['application/pdf', false, '{"ok":false}', 'ok', 1],
  ['application/octet-stream', true, '{"ok":true}', 'ok', 0],
])(
  'JSON in place of a file of the type %s, with okFlag %s: %s is %s',
  async (type, okFlag, served, outcome, mismatches) => {
    const responses = { 200: { content: { [type]: { schema: { format: 'binary' } } } } };
    const { connector } = await setup({
      action: { okFlag, responses },
      reply: answer(200, 'application/json', served),
    });
    for (const result of [await connector.call('run'), await connector.download('run')]) {
      if (result.outcome === 'ok') await collect(result.body);
      expect([result.outcome, result.validation_errors.length]).toEqual([outcome, mismatches]);
    }
  },
);

test.each([
  ['<input name=p type=password>', 'invalid_response'],
  ['<p>Reset your password', undefined],
])('where a read describes no content, a page with %s ends as %s', async (element, code) => {
  const reply = answer(200, 'text/html', `<html>${' '.repeat(5000)}${element}`);
  const { connector } = await setup({ action: { responses: { 200: {} } }, reply });
  expect((await connector.call('run')).error?.code).toBe(code);
  const reading = collect((await connector.download('run')).body);
  expect(
    await reading.then(
      () => undefined,
      (error) => error.code,
    ),
  ).toBe(code);
});
