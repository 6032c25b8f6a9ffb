import { expect, test } from 'vitest';
import { jsonOf, setup } from './setup.ts';

const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const file = object({ new_branch: { type: 'string' } });
const $defs = {
  File: file,
  Tree: object({ new_branch: {}, children: { type: 'array', items: ref('Tree') } }),
  Pet: object({ kind: {} }, { discriminator: { propertyName: 'kind', mapping: { a: '#/$defs/A', b: '#/$defs/B' } } }),
  A: { allOf: [ref('Pet'), file] },
  B: { allOf: [ref('Pet'), object({ size: {} })] },
};
const wrong = { newBranch: 'x' };

async function send(schema, body, { type = 'application/json', options } = {}) {
  const action = { method: 'POST', body: { content: { [type]: { schema } } } };
  const { run, requests } = await setup({ action, manifest: { $defs }, options });
  return { ...(await run({ body })), sent: requests.length };
}

test.each([
  ['a plain object', file, wrong, '/newBranch'],
  ['another case', file, { NEW_BRANCH: 'x' }, '/NEW_BRANCH'],
  ['other separators', file, { 'new-branch': null }, '/new-branch'],
  ['a closed object', { ...file, additionalProperties: false }, wrong, '/newBranch'],
  ['an object that invites extras', { ...file, additionalProperties: true }, wrong, '/newBranch'],
  ['an allOf', { allOf: [object({ a: {} }), ref('File')] }, wrong, '/newBranch'],
  ['a union', { oneOf: [{ type: 'string' }, ref('File')] }, wrong, '/newBranch'],
  ['a condition', { if: { required: ['a'] }, else: file }, wrong, '/newBranch'],
  ['a subtype', ref('Pet'), { kind: 'a', ...wrong }, '/newBranch'],
  ['a list', { items: file }, [{}, wrong], '/1/newBranch'],
  ['a tuple', { prefixItems: [{}, file] }, [wrong, wrong], '/1/newBranch'],
  ['a map', { additionalProperties: file }, { 'a/b': wrong }, '/a~1b/newBranch'],
  ['a map by pattern', { patternProperties: { '^x': file } }, { x1: wrong }, '/x1/newBranch'],
  ['a recursive schema', ref('Tree'), { children: [{ children: [wrong] }] }, '/children/0/children/0/newBranch'],
  ['what toJSON gives', object({ a: file }), { a: { toJSON: () => wrong } }, '/a/newBranch'],
  ['an object whose right property is undefined', file, { ...wrong, new_branch: undefined }, '/newBranch'],
])('a nearly right name is refused in %s', async (_, schema, body, path) => {
  expect(await send(schema, body)).toMatchObject({
    sent: 0,
    validation_errors: [{ in: 'body', path, message: expect.stringContaining('did you mean new_branch?') }],
  });
});

test.each(['application/x-www-form-urlencoded', 'multipart/form-data', 'application/xml'])(
  'and in %s',
  async (type) => {
    expect(await send(file, wrong, { type })).toMatchObject({ sent: 0, validation_errors: [{ path: '/newBranch' }] });
  },
);

test('and in the items of a sequence, and in a parameter', async () => {
  const action = {
    method: 'POST',
    parameters: [{ in: 'query', name: 'filter', style: 'deepObject', schema: file }],
    body: { content: { 'application/jsonl': { itemSchema: file } } },
  };
  const { run } = await setup({ action });
  expect((await run({ query: { filter: wrong }, body: [wrong] })).validation_errors).toMatchObject([
    { in: 'query', path: '/filter/newBranch' },
    { in: 'body', path: '/0/newBranch' },
  ]);
});

test.each([
  ['an unlike name', file, { colour: 'red' }],
  ['one beside the declared name', file, { ...wrong, new_branch: 'y' }],
  ['one that is undefined', file, { newBranch: undefined }],
  ['one that another branch declares', { anyOf: [file, object({ newBranch: {} })] }, wrong],
  ['the same, deeper', { anyOf: [object({ a: file }), object({ a: object({ newBranch: {} }) })] }, { a: wrong }],
  ['one that a pattern declares', { ...file, patternProperties: { '^new': {} } }, wrong],
  ['one that is like a property of another subtype', ref('B'), { kind: 'b', ...wrong }],
  ['one that is like a property of another level', object({ new_branch: {}, data: {} }), { data: wrong }],
  ['a name with another mark', object({ id: {} }), { '@id': 'x' }],
])('%s is sent', async (_, schema, body) => {
  expect(await send(schema, body)).toMatchObject({ sent: 1, validation_errors: [] });
});

test('with validation off, any name is sent', async () => {
  expect((await send(file, wrong, { options: { validate: 'off' } })).sent).toBe(1);
});

test('a body that contains itself is refused as such', async () => {
  const tree = { children: [] };
  tree.children.push(tree, tree);
  expect((await send(ref('Tree'), tree)).error.message).toContain('contain itself');
});

test('a nearly right name in a reply is no mismatch', async () => {
  const { run } = await setup({
    action: { responses: { 200: jsonOf(file) } },
    reply: (_, response) => response.setHeader('content-type', 'application/json').end(JSON.stringify(wrong)),
  });
  expect(await run()).toMatchObject({ outcome: 'ok', validation_errors: [] });
});
