import { expect, test } from 'vitest';
import { deref, lookUp, whyUnresolved } from '../src/index.ts';
import { ref } from './files.ts';

// From RFC 6901, section 6.
const document = { foo: ['bar', 'baz'], '': 0, 'a/b': 1, 'c%d': 2, 'e^f': 3, ' ': 7, 'm~n': 8 };

test.each([
  ['#', document],
  ['#/foo/0', 'bar'],
  ['#/', 0],
  ['#/a~1b', 1],
  ['#/c%25d', 2],
  ['#/c%d', 2],
  ['#/e%5Ef', 3],
  ['#/%20', 7],
  ['#/m~0n', 8],
  ['#/constructor', undefined],
  ['#/foo/length', undefined],
  ['other.json#/foo', undefined],
])('lookUp of %s', (pointer, value) => {
  expect(lookUp(document, pointer)?.value).toBe(value);
});

test('deref follows a chain, and says where one breaks', () => {
  const chains = { a: ref('#/b'), b: ref('#/c'), c: { name: 'c' }, d: ref('#/gone'), e: ref('#/e') };
  expect(deref(chains, chains.a, '/a')).toEqual({ value: chains.c, pointer: '/c' });
  expect(deref(chains, ref('#/d'), '/x')).toEqual({ value: undefined, pointer: '/d', broken: '#/gone' });
  expect(deref(chains, chains.e, '/e').broken).toBe('#/e');
  expect(whyUnresolved({ document: chains, unresolved: new Map() }, '#/e')).toContain('circle');
});
