import { stringifyJson } from '@oas/core';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { LOAD_LIMITS, load, parseData } from '../src/index.ts';

const yaml = (text) => parseData(text, 'a.yaml');

describe('YAML gives JSON values', () => {
  test.each([
    ['[2020-01-02, 2020-01-02T03:04:05Z, 12:30:45]', ['2020-01-02', '2020-01-02T03:04:05Z', '12:30:45']],
    ['[yes, no, on, NO, y, 1_000]', ['yes', 'no', 'on', 'NO', 'y', '1_000']],
    ['[.inf, .nan, 1e3, 0x10, ~, true]', ['.inf', '.nan', 1000, 16, null, true]],
    ['[!!str 1, !!int "2", !!timestamp 2020-01-02, !!binary aGk=]', ['1', 2, '2020-01-02', 'aGk=']],
    ['200: a\n1.10: b\nnull: c\n007: d', { 200: 'a', '1.10': 'b', null: 'c', '007': 'd' }],
    ['a:\n  : empty\nb:\n  ? \n  : empty', { a: { '': 'empty' }, b: { '': 'empty' } }],
    ['---\na: 1\n---\n', { a: 1 }],
    ['a: x\u0092y\nb: "\u0001"', { a: 'x\u0092y', b: '\u0001' }],
    ['# nothing', undefined],
    ['{a: 1}', { a: 1 }],
    ['{"a": 1, b: [c],}', { a: 1, b: ['c'] }],
  ])('%j', async (text, value) => {
    expect(await yaml(text)).toEqual(value);
  });

  test('an integer beyond 2^53 keeps its digits, also through an alias', async () => {
    const integers = [9007199254740993n, -(2n ** 63n), 2n ** 64n - 1n];
    const text = 'a: &a [9007199254740993, -9223372036854775808, 0xFFFFFFFFFFFFFFFF]\nb: *a';
    expect(await yaml(text)).toEqual({ a: integers, b: integers });
  });

  test('__proto__ is an ordinary key', async () => {
    const data = await yaml('a: &a {__proto__: {x: 1}}\nb: {<<: *a}\nc: *a');
    expect(JSON.stringify(Object.values(data))).toBe(`[${Array(3).fill('{"__proto__":{"x":1}}')}]`);
  });

  test('whatever JSON can hold survives', async () => {
    await fc.assert(
      fc.asyncProperty(fc.jsonValue(), async (value) => {
        const json = JSON.stringify({ value });
        expect(stringifyJson(await yaml(dump(JSON.parse(json))))).toBe(json);
      }),
      { seed: 1 },
    );
  });
});

describe('text stays as typed where only text can stand', () => {
  test.each([
    ['info: {version: 1.10, title: 2020}', { info: { version: '1.10', title: '2020' } }],
    ['{enum: [1.0, 010, true, null], type: string}', { enum: ['1.0', '010', 'true', null], type: 'string' }],
    ['{type: string, default: 1.2345678901234567890}', { type: 'string', default: '1.2345678901234567890' }],
    ['{type: string, example: 5}', { type: 'string', example: 5 }],
    ['{type: number, enum: [1.0]}', { type: 'number', enum: [1] }],
    ['{name: 007, in: query}', { name: '007', in: 'query' }],
    ['servers: [{variables: {v: {default: 2.0}}}]', { servers: [{ variables: { v: { default: '2.0' } } }] }],
    ['example: {version: 1.0, name: 7}', { example: { version: 1, name: 7 } }],
  ])('%s', async (text, value) => {
    expect(await yaml(text)).toEqual(value);
  });
});

describe('anchors', () => {
  test('an alias is a copy', async () => {
    const { a, b } = await yaml('a: &x {list: [1]}\nb: *x');
    expect(b).toEqual(a);
    expect(b.list).not.toBe(a.list);
  });

  test('own keys win over merged ones, and earlier sources over later', async () => {
    const { c, d } = await yaml('a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 0, <<: [*a, *b]}\nd: {"<<": 1}');
    expect(c).toEqual({ x: 0, y: 1, z: 2 });
    expect(d).toEqual({ '<<': 1 });
  });
});

describe('under-indented lines', () => {
  test.each([
    ['a:\n  b: "one\ntwo\n\n  three"\n  c: 1', { a: { b: 'one two\nthree', c: 1 } }],
    ["a:\r\n  - b: 'it''s\r\nso'\r\n", { a: [{ b: "it's so" }] }],
    ['a:\n  b: [\n    "]", it\'s, # ]\n  ]\n  c: {\n"d": 1\n}', { a: { b: [']', "it's"], c: { d: 1 } } }],
    ['a: |\n  b: "open\n  c\nd: e\n  "f\ng:\n  h:\n    "i\nj"', { a: 'b: "open\nc\n', d: 'e "f', g: { h: 'i j' } }],
  ])('%j', async (text, value) => {
    expect(await yaml(text)).toEqual(value);
  });
});

test.each([
  ['a.json', '{\n  "a": 1,\n}', 'not valid JSON', '3:1'],
  ['a.json', '{\n  "a": 1\n  "b": 2\n}', 'not valid JSON', '3:3'],
  ['a.json', '{\n  "padding": "........",\n  "a": oops,\n  "more": "........."\n}', "Unexpected token 'o'", '3:8'],
  ['a.json', '{\n  // why\n  "a": 1}', 'not valid JSON', '2:3'],
  ['a.json', '// why\n{"a": 1}', 'not valid JSON', '1:1'],
  ['a.json', '{\n  "a": [', 'end of JSON', '2:9'],
  ['a.json', '{"a": {"b": 1,\n "b": 2}}', 'duplicate key "b"', '2:2'],
  ['a.json', '{"a": [[], {}, ",[{"], "b": {},\n "b": []}', 'duplicate key "b"', '2:2'],
  ['a.json', `{"b": "${'\\",'.repeat(150)}",\n "b": 2}`, 'duplicate key "b"', '2:2'],
  ['a.yaml', 'a:\n  b: 1\n  b: 2', 'duplicate key "b"', '3:3'],
  ['a.yaml', 'a:\n  b: 1\n c: 2', 'not valid YAML', '3:2'],
  ['a.yaml', 'a:\n\tb: 1', 'tab', '2:1'],
  ['a.yaml', 'a:\n  b: "open\n  c: "d"', 'not valid YAML', '3:3'],
  ['a.yaml', 'a: *b', 'no anchor is named b', '1:4'],
  ['a.yaml', 'a: &a\n  b: *a', 'contains itself', '2:6'],
  ['a.yaml', 'a:\n  <<: 1', 'merge key', '2:3'],
  ['a.yaml', 'a: {{name}}', 'in quotes', '1:5'],
  ['a.yaml', 'a: !include b.yaml', 'unknown YAML tag !include', '1:1'],
  ['a.yaml', 'a: 1\n---\nb: 2', 'more than one document', '3:1'],
])('%s %j is refused with its place', async (name, text, cause, place) => {
  await expect(parseData(text, name)).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    at: `${name}:${place}`,
  });
});

test.each([
  ['```yaml\na: 1\n```', 'lines that start with ```'],
  ['a:\u00a01\nb: 2', 'no-break space at a.yaml:1:3'],
  ['a:\n  b: 1\n \u00a0c: 2', 'no-break space at a.yaml:3:2'],
])('%j, as pasted from a page, is refused with the cause', async (text, hint) => {
  await expect(parseData(text, 'a.yaml')).rejects.toMatchObject({ hint: expect.stringContaining(hint) });
});

test.each([
  ['w:\n  |\n  "x\nv: "y"\n', { w: '"x\n', v: 'y' }],
  ['w:\n  text\n  "x\nv: "y"\n', { w: 'text "x', v: 'y' }],
  ['w:\n  -\n    text\n    "x\n  - "y\n  z"\n', { w: ['text "x', 'y z'] }],
  ['w:\n  /#a:\n    b: "x\n  y"\n', { w: { '/#a': { b: 'x y' } } }],
])('mending a text leaves a quote alone in a value that starts below its key: %j', async (text, data) => {
  expect(await yaml(`a: "one\ntwo"\n${text}`)).toEqual({ a: 'one two', ...data });
});

describe('limits', () => {
  const nested = (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`;
  const doubling = Array.from({ length: 60 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

  test.each([
    ['JSON nesting', nested(LOAD_LIMITS.nesting + 1), 'nesting'],
    ['YAML nesting', `a: ${nested(LOAD_LIMITS.nesting)}`, 'nesting'],
    ['YAML nesting past any stack', `a: ${nested(1e5)}`, 'nesting'],
    ['block nesting past any stack', '- '.repeat(1e5), 'nesting'],
    ['nesting through aliases', `a: &a ${nested(200)}\nb: ${nested(200).replace('[]', '[*a]')}`, 'nesting'],
    ['aliases that double', `a0: &a0 x\n${doubling}`, 'values made by aliases'],
    ['aliases of a long text', `a: &a ${'x'.repeat(1e6)}\nb: [${'*a,'.repeat(100)}]`, 'characters made by aliases'],
    ['JSON values', `[${'0,'.repeat(LOAD_LIMITS.values)}0]`, 'values'],
    ['YAML values', `a: [${'0,'.repeat(LOAD_LIMITS.values)}0]`, 'values'],
  ])('%s', async (_, text, subject) => {
    await expect(yaml(text)).rejects.toMatchObject({
      code: 'limit_exceeded',
      message: expect.stringContaining(subject),
    });
  });

  test('a string of millions of escapes and brackets is one value', async () => {
    expect(await yaml(`["${'\\n['.repeat(6e6)}"]`)).toEqual(['\n['.repeat(6e6)]);
  });

  test('nesting at the limit is read', async () => {
    expect(await yaml(nested(LOAD_LIMITS.nesting))).toHaveLength(1);
    expect(await yaml(`${'- '.repeat(LOAD_LIMITS.nesting)}x`)).toHaveLength(1);
  });
});

describe('positions', () => {
  const pointers = ['/a~1b', '/a~1b/1', '/a~1b/1/c"', '/a~1b/1/gone/too', '/z', ''];
  test.each([
    [
      'JSON',
      '{"openapi": "3.1.0", "x": ["]", {"z": "\\\\"}, []],\r\n "a/b": [{},\r\n  { "c\\"": 1 }],\r\n"z": 1}',
      '2:2 3:3 3:5 3:3 4:1 1:1',
    ],
    ['YAML', 'openapi: 3.1.0\nx: &x {z: 1}\n"a/b":\n  - *x\n  - b: 1\n    c": 1\nz: 1', '3:1 5:5 6:5 5:5 7:1 1:1'],
  ])('in %s', async (_, text, expected) => {
    const { withPositions, name } = await load({ text });
    const placed = withPositions(pointers.map((pointer) => ({ file: name, pointer })));
    expect(placed.map(({ line, column }) => `${line}:${column}`).join(' ')).toBe(expected);
  });
});
