import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withValue } from '../src/config/edit.ts';

test.each([
  ['an empty file', '', 'a:\n  b: x\n'],
  ['only a comment', '# soon', '# soon\na:\n  b: x\n'],
  ['only a marker', '---\n', '---\na:\n  b: x\n'],
  ['an empty root', '# top\n{}\n', '# top\na:\n  b: x\n'],
  ['no last line break', 'z: 007', 'z: 007\na:\n  b: x\n'],
  ['four spaces', 'z:\n    y: 1e3   # c\n', 'z:\n    y: 1e3   # c\na:\n    b: x\n'],
  ['a key with no value', 'a: # soon\nz: 1\n', 'a: # soon\n  b: x\nz: 1\n'],
  ['a null', 'a: ~ # soon\n', 'a: # soon\n  b: x\n'],
  ['an empty map', 'a: {} # soon\n', 'a: # soon\n  b: x\n'],
  [
    'a folded sibling',
    'a:\n  c: >\n    one\n    two\n\n# z\nz: 1\n',
    'a:\n  c: >\n    one\n    two\n  b: x\n\n# z\nz: 1\n',
  ],
  ['a sibling with no value', 'a:\n  c:\n\nz: 1\n', 'a:\n  c:\n  b: x\n\nz: 1\n'],
  ['a list at its key’s column', 'a:\n  c:\n  - 1 # one\nz: 1\n', 'a:\n  c:\n  - 1 # one\n  b: x\nz: 1\n'],
  ['an old value', 'a:\n  b: "old"   # why\n', 'a:\n  b: x   # why\n'],
  ['a value to fill in', 'a:\n  b: # fill in\n  c: 1\n', 'a:\n  b: x # fill in\n  c: 1\n'],
  ['an old list', 'a:\n  b: # why\n  - 1\n  - 2\n  c: 1\n', 'a:\n  b: x # why\n  c: 1\n'],
  ['an anchored value', 'a:\n  b: &u old\nz: *u\n', 'a:\n  b: &u x\nz: *u\n'],
  ['an anchored map', 'a: &m\n  c: 1\n', 'a: &m\n  c: 1\n  b: x\n'],
  ['a flow map', 'a: { c: 1 } # c\n', 'a: { c: 1, b: x } # c\n'],
  ['JSON', '{\n  "a": {}\n}\n', '{\n  "a": {b: x}\n}\n'],
  ['an alias', 'z: &m {c: 1}\na: *m\n', 'z: &m {c: 1}\na:\n  c: 1\n  b: x\n'],
  ['a merged map', 'z: &m {a: {c: 1}}\n<<: *m\n', 'z: &m {a: {c: 1}}\n<<: *m\na:\n  c: 1\n  b: x\n'],
])('a.b is set in %s, and the rest stays as typed', (_, before, after) => {
  expect(withValue(before, parse(before, { merge: true }), ['a', 'b'], 'x')).toBe(after);
});

test.each(['a, b}', 'x: y # z', '*ref', '007', 'true', '', ' x ', 'one\ntwo', 'long '.repeat(40)])(
  'the text %j stays text, as a key and as a value',
  (text) => {
    for (const before of ['a:\n  c: 1\n', 'a: {c: 1}\n']) {
      const added = withValue(before, parse(before), ['a', text], text);
      expect(parse(withValue(added, parse(added), ['a', 'c'], text))).toEqual({ a: { c: text, [text]: text } });
    }
  },
);
