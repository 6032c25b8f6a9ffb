import { expect, test } from 'vitest';
import { fillTemplate, parsePathKey, splitTemplate, templateNames } from '../src/index.ts';

test.each([
  ['/pets/{id}', '/pets/{id}', ''],
  ['/{Bucket}?acl&a={b}?#v2#x', '/{Bucket}', 'acl&a={b}?'],
  ['/#Action=List?x', '/', ''],
  ['/{a?b#c}/d?', '/{a?b#c}/d', ''],
])('the key %s has its path and query', (key, path, query) => {
  expect(parsePathKey(key)).toEqual([path, query]);
});

test('a name holds anything but a brace', () => {
  expect(templateNames('/{a}.{b/c}/{}/{a}/{')).toEqual(['a', 'b/c', 'a']);
  expect(splitTemplate('/{a/b}/c', '/')).toEqual(['', '{a/b}', 'c']);
});

test('a value is put in once, and a variable with none stays', () => {
  expect(fillTemplate('/{a}/{b}/{c}', (name) => ({ a: '{b}$&', b: '' })[name])).toBe('/{b}$&//{c}');
});
