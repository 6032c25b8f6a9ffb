import { join } from 'node:path';
import { scratchFolder } from '@oas/testkit';
import { expect, test } from 'vitest';
import { load } from '../src/index.ts';

const overlayOf = (...actions) => ({ text: JSON.stringify({ overlay: '1.1.0', actions }) });
const apply = (x, ...actions) =>
  load({ text: JSON.stringify({ openapi: '3.1.0', x }) }, { overlays: [overlayOf(...actions)] });

test.each([
  [
    'merges objects',
    { a: { b: 1, c: 1 } },
    { target: '$.x', update: { a: { c: 2 }, d: 3 } },
    { a: { b: 1, c: 2 }, d: 3 },
  ],
  ['concatenates nested arrays', { a: [1] }, { target: '$.x', update: { a: [2] } }, { a: [1, 2] }],
  ['appends to an array', [1], { target: '$.x', update: { a: 1 } }, [1, { a: 1 }]],
  ['concatenates to an array', [1], { target: '$.x', update: [2, 3] }, [1, 2, 3]],
  ['replaces a primitive', [1, 2], { target: '$.x[*]', update: false }, [false, false]],
  ['updates a node selected twice once', [[]], { target: '$.x[0,0]', update: 1 }, [[1]]],
  ['keeps an object for a bare key', { a: { b: 1 } }, { target: '$.x', update: { a: null } }, { a: { b: 1 } }],
  ['removes several items', [1, 2, 1, 1, 3], { target: '$.x[?@ == 1]', remove: true }, [2, 3]],
  ['removes at every depth', [0, [0, 1], 1], { target: '$..[?@ == 0]', remove: true }, [[1], 1]],
  ['removes rather than updates', { a: {} }, { target: '$.x.a', remove: true, update: { b: 1 } }, {}],
  ['copies', { a: { b: 1 }, c: { d: 2 } }, { target: '$.x.c', copy: '$.x.a' }, { a: { b: 1 }, c: { d: 2, b: 1 } }],
  ['takes three conditions', [1, 2, 3], { target: '$.x[?@ > 0 && @ < 9 && @ != 2]', remove: true }, [2]],
  ['takes an index in a filter', [['a'], ['b']], { target: "$.x[?@[0] == 'a']", remove: true }, [['b']]],
  ['replaces a single value by a list', { a: 'b' }, { target: '$.x', update: { a: ['b'] } }, { a: ['b'] }],
  ['matches a whole text', ['ab', 'abc', 1], { target: "$.x[?match(@, 'a.')]", remove: true }, ['abc', 1]],
  ['searches a text', ['xaby', 'a\r', 'a.'], { target: "$.x[?search(@, 'a.')]", remove: true }, ['a\r']],
  ['takes a dot in a class', ['.', 'a'], { target: "$.x[?match(@, '[.]')]", remove: true }, ['a']],
  ['takes a category', ['É', 'é'], { target: String.raw`$.x[?match(@, '\\p{Lu}')]`, remove: true }, ['é']],
  ['matches nothing by a faulty pattern', ['('], { target: "$.x[?match(@, '(')]", remove: true }, ['(']],
  [
    'ends on a pattern that backtracks',
    ['a'.repeat(99), 'ab'],
    { target: "$.x[?match(@, '(a+)+b')]", remove: true },
    ['a'.repeat(99)],
  ],
  ['compares objects', [{ a: [1] }, { a: [2] }], { target: '$.x[?@ == $.x[1]]', remove: true }, [{ a: [1] }]],
  ['takes any name', { "it's\\\n": 1 }, { target: '$.x.*', update: 2 }, { "it's\\\n": 2 }],
])('an action %s', async (_, before, action, after) => {
  expect((await apply(before, action)).data.x).toEqual(after);
});

test('__proto__ is an ordinary key', async () => {
  const { data } = await apply({}, { target: '$.x', update: JSON.parse('{"__proto__": {"a": 1}}') });
  expect(JSON.stringify(data.x)).toBe('{"__proto__":{"a":1}}');
  expect({}.a).toBeUndefined();
});

test('a change to an anchor or to one copy leaves the others', async () => {
  const overlay = overlayOf({ target: "$['a','b']", update: { c: {} } }, { target: '$.a.c', update: { d: 1 } });
  const { data } = await load({ text: 'openapi: 3.1.0\na: &a {}\nb: *a' }, { overlays: [overlay] });
  expect(data).toEqual({ openapi: '3.1.0', a: { c: { d: 1 } }, b: { c: {} } });
});

test("places are in the user's own files, and a target that matches nothing is a warning", async () => {
  const folder = scratchFolder({
    'api.yaml': 'openapi: 3.1.0\ntags:\n  - name: a\n  - name: b',
    'fixes/1.yaml':
      'overlay: 1.0.0\nactions:\n  - target: $.tags[0]\n    remove: true\n  - target: $.no\n    remove: true',
    'fixes/2.yaml': 'overlay: 1.0.0\nactions:\n  - target: $.tags\n    update:\n      name: c',
  });
  const overlays = ['fixes/1.yaml', 'fixes/2.yaml'].map((name) => join(folder, name));
  const { url, sourceOf, withPositions, diagnostics } = await load(join(folder, 'api.yaml'), { overlays });
  expect(withPositions(['/tags/0/name', '/tags/1/name'].map((pointer) => sourceOf({ url, pointer })))).toMatchObject([
    { file: 'api.yaml', pointer: '/tags/1/name', line: 4 },
    { file: 'fixes/2.yaml', pointer: '/actions/0/update/name', line: 5 },
  ]);
  expect(withPositions(diagnostics)).toMatchObject([{ severity: 'warning', file: 'fixes/1.yaml', line: 5 }]);
});

test.each([
  [{ text: 'openapi: 3.1.0' }, 'not an overlay'],
  [{ text: 'overlay: 2.0.0' }, 'version 2.0.0'],
  [overlayOf({ update: {} }), '"target"'],
  [overlayOf({ target: '$[', remove: true }), 'not valid JSONPath'],
  [overlayOf({ target: '$', remove: true }), 'root'],
  [overlayOf({ target: '$', update: 1 }), 'another kind'],
  [overlayOf({ target: '$', copy: '$.no' }), 'selects 0'],
  [overlayOf(...Array(40).fill({ target: '$.x', copy: '$.x' })), 'past the limit'],
])('bad overlay %# is refused with its place', async (overlay, cause) => {
  await expect(load({ text: 'openapi: 3.1.0\nx: [1]' }, { overlays: [overlay] })).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    at: expect.stringMatching(/^overlay:1:\d+$/),
  });
});

test.each([
  [{ a: { b: [1] } }, { a: { b: { c: 1 } } }, 'an object cannot be merged into #/x/a/b'],
  [{ a: { c: 1 } }, { a: [1] }, 'a list cannot be merged into #/x/a'],
  [{ a: [1] }, { a: 'b' }, 'a single value cannot be merged into #/x/a'],
])('an update of %j by %j is refused', async (before, update, message) => {
  await expect(apply(before, { target: '$.x', update })).rejects.toThrow(message);
  const copy = { target: '$.x.before', copy: '$.x.update' };
  await expect(apply({ before, update }, copy)).rejects.toThrow('of another kind');
});

const nested = (wrap) => Array.from({ length: 60 }).reduce(wrap, 1);

test.each([
  ['descendants of descendants', nested((a) => ({ a })), `$${'..*'.repeat(7)}..none`],
  ['the same among lists', nested((item) => [item]), `$${'..*'.repeat(7)}`],
  ['repeated selectors', nested((item) => [item]), `$.x${'[0,0,0,0]'.repeat(30)}`],
  ['a count of either', nested((item) => [item]), `$[?count(@${'[*,*,*,*]'.repeat(30)}) > 1]`],
  ['filters inside filters', nested((a) => ({ a })), `$${'..[?$'.repeat(8)}${']'.repeat(8)}`],
  ['a long pattern on a long text', ['a'.repeat(1e6)], "$.x[?search(@, 'a{999}b')]"],
  ['a huge pattern in the document', ['a{999}'.repeat(1e4)], '$.x[?match(@, @)]'],
])('a target of %s meets the limit', async (_, x, target) => {
  await expect(apply(x, { target, remove: true })).rejects.toMatchObject({
    code: 'limit_exceeded',
    message: expect.stringContaining('2,000,000 steps'),
    at: expect.stringMatching(/^overlay:1:\d+$/),
  });
});

test('passes over the whole document never add up to the limit', async () => {
  const x = Array.from({ length: 5000 }, (_, id) => ({ id, tags: ['a'] }));
  const actions = Array.from({ length: 40 }, (_, id) => ({ target: `$..[?@.id == ${id}]`, update: { seen: true } }));
  expect((await apply(x, ...actions)).data.x.filter(({ seen }) => seen)).toHaveLength(40);
}, 60_000);
