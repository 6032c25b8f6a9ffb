import { expect, test } from 'vitest';
import { compileParameters } from '../src/index.ts';

const write = (parameter, value) =>
  compileParameters(parameter.in === 'path' ? '/p{v}' : '/p', [{ name: 'v', ...parameter }])({
    [parameter.in]: { v: value },
  });

test.each([
  [{ in: 'query', style: 'spaceDelimited' }, ['New York', 'Oslo']],
  [{ in: 'query', style: 'pipeDelimited' }, { a: 'b|c' }],
  [{ in: 'query', 'x-collection-formats': ['tsv'] }, ['a\tb']],
  [{ in: 'query', 'x-collection-formats': ['multi', 'pipes'] }, [['a|b']]],
  [{ in: 'path', style: 'label', explode: true }, ['a.b', 'c']],
  [{ in: 'header' }, ['Doe, Jo']],
  [{ in: 'header', explode: true }, ['Doe, Jo']],
])('an item that holds the delimiter of %j is refused', (parameter, value) => {
  expect(() => write(parameter, value)).toThrow('cannot hold the delimiter');
});

test.each([
  [{ in: 'query', explode: false }, ['a,b', 'c'], { target: '/p?v=a%2Cb,c' }],
  [{ in: 'query', style: 'pipeDelimited', explode: true }, ['a|b'], { target: '/p?v=a%7Cb' }],
  [{ in: 'query', style: 'spaceDelimited' }, 'a b', { target: '/p?v=a%20b' }],
  [{ in: 'header' }, ['"a,b"', '"c"'], { headers: { v: '"a,b","c"' } }],
  [{ in: 'header' }, 'a,b', { headers: { v: 'a,b' } }],
])('one that cannot be mistaken is sent under %j', (parameter, value, written) => {
  expect(write(parameter, value)).toMatchObject(written);
});
