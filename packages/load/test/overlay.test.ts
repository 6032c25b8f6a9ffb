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
