import { describe, expect, test } from 'vitest';
import { object, parameter, posting, ref, serve, text } from './setup.ts';

const file = object({ text, new_branch: text });
const parameters = [parameter('query', 'dryRun')];
const $defs = {
  Pet: object({ kind: text }, { discriminator: { propertyName: 'kind', mapping: { cat: '#/$defs/Cat' } } }),
  Cat: { allOf: [ref('Pet'), object({ lives: text })] },
};
const union = { oneOf: [object({ text }, { required: ['text'] }), object({ link: text }, { required: ['link'] })] };

describe.each(['list', 'search'])('in %s mode', (mode) => {
  async function run(schema, args) {
    const { call, requests } = await serve(posting(schema, { parameters }), { tools: mode, manifest: { $defs } });
    const result = await (mode === 'list' ? call(args) : call({ action: 'run', arguments: args }, 'demo_write_action'));
    return { message: result.error?.message, sent: requests.map(({ body }) => JSON.parse(body)) };
  }

  test.each([
    [file, { newBranch: 'x' }, 'did you mean new_branch?'],
    [file, { new_brnch: 'x' }, 'did you mean new_branch?'],
    [file, { dry_run: 'x' }, 'did you mean dryRun?'],
    [file, { colour: 'red' }, 'which takes dryRun, text, new_branch'],
    [{ ...file, additionalProperties: true }, { dry_run: 'x' }, 'did you mean dryRun?'],
    [{ ...file, additionalProperties: true }, { newBranch: 'x' }, 'did you mean new_branch?'],
    [{ ...file, patternProperties: { '^x-': text } }, { colour: 'red' }, '"colour" is not an argument'],
    [union, { text: 'a', lnk: 'b' }, 'did you mean link?'],
    [ref('Pet'), { kind: 'dog', lives: '9' }, '"lives" is not an argument'],
    [object({ file }), { file: { newBranch: 'x' } }, 'argument "file.newBranch"'],
    [file, { _body: { newBranch: 'x' } }, 'did you mean new_branch?'],
  ])('%j refuses %j', async (schema, args, message) => {
    expect(await run(schema, args)).toEqual({ message: expect.stringContaining(message), sent: [] });
  });

  test.each([
    [{ ...file, additionalProperties: true }, { colour: 'red' }],
    [{ allOf: [file, { additionalProperties: text }] }, { colour: 'red' }],
    [{ ...file, unevaluatedProperties: {} }, { colour: 'red' }],
    [{ ...file, patternProperties: { '^x-': text } }, { 'x-colour': 'red' }],
    [{ ...file, required: ['colour'] }, { colour: 'red' }],
    [object({ text, id: { readOnly: true } }), { id: 1 }],
    [{ type: 'object' }, { colour: 'red' }],
    [union, { link: 'a' }],
    [ref('Pet'), { kind: 'cat', lives: '9' }],
  ])('%j takes %j', async (schema, args) => {
    expect((await run(schema, args)).sent).toEqual([args]);
  });
});

test.each([
  [file, false],
  [{ ...file, additionalProperties: true }, undefined],
  [ref('Pet'), undefined],
])('the tool for %j advertises additionalProperties: %s', async (body, advertised) => {
  expect((await serve(posting(body), { manifest: { $defs } })).schema.additionalProperties).toBe(advertised);
});

test.each([
  ['demo_search_actions', { query: 'run', limt: 1 }, 'did you mean limit?'],
  ['demo_describe_action', { action: 'run', arguments: 'text' }, 'did you mean argument?'],
  ['demo_write_action', { action: 'run', args: { text: 'a' } }, '"args" is not an argument'],
  ['demo_write_action', { action: 'run', text: 'a', arguments: { text: 'b' } }, 'both in arguments and beside'],
])('%s refuses %j', async (tool, args, message) => {
  const { call, requests } = await serve(posting(file), { tools: 'search' });
  expect([(await call(args, tool)).error.message, requests]).toEqual([expect.stringContaining(message), []]);
});
