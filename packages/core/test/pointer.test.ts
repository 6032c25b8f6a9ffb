import { expect, test } from 'vitest';
import { childPointer, nearest, pointerKeys, setOwn, valueAt } from '../src/index.ts';

// RFC 6901, sections 3 to 5.
test.each([
  ['', []],
  ['/', ['']],
  ['/a~1b', ['a/b']],
  ['/m~0n/0', ['m~n', '0']],
  ['/~01', ['~1']],
])('%j steps through %j', (pointer, keys) => {
  expect(pointerKeys(pointer)).toEqual(keys);
  expect(childPointer('', ...keys)).toBe(pointer);
});

test('only own properties are found', () => {
  const value = {};
  expect(valueAt(value, ['constructor'])).toBeUndefined();
  setOwn(value, '__proto__', [7]);
  expect(valueAt(value, ['__proto__', '0'])).toBe(7);
  expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
});

test.each([
  ['staus', 'status'],
  ['LIMIT', 'limit'],
  ['colour', undefined],
  ['q', undefined],
])('the name nearest to %s is %s', (name, wanted) => {
  expect(nearest(name, ['state', 'status', 'limit', 'x'])).toBe(wanted);
});
