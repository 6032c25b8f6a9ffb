import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileParameters as compileAny } from '../src/index.ts';
import { compileParameters } from '../src/parameters/index.ts';
import { object, refusal, seeded } from './support.ts';

/** The text of one parameter named `color`. */
function write(place, fields, value, compile = compileParameters) {
  const serialize = compile(place === 'path' ? '/x{color}' : '/x', [{ name: 'color', in: place, ...fields }]);
  const { target, headers, cookies } = serialize({ [place]: place === 'querystring' ? value : { color: value } });
  if (place === 'header') return headers.color;
  return place === 'cookie' ? cookies.join('; ') : target.replace(/^\/x\??/, '');
}
const content = (type, media = {}) => ({ content: { [type]: media } });

describe('Style Examples', () => {
  const values = [null, 'blue', ['blue', 'black', 'brown'], { R: 100, G: 200, B: 150 }];
  const NA = undefined;
  // biome-ignore format: one row of the specification's table a line
  it.each([
    ['path', 'matrix', false, [';color', ';color=blue', ';color=blue,black,brown', ';color=R,100,G,200,B,150']],
    ['path', 'matrix', true, [';color', ';color=blue', ';color=blue;color=black;color=brown', ';R=100;G=200;B=150']],
    ['path', 'label', false, ['.', '.blue', '.blue,black,brown', '.R,100,G,200,B,150']],
    ['path', 'label', true, ['.', '.blue', '.blue.black.brown', '.R=100.G=200.B=150']],
    ['path', 'simple', false, ['', 'blue', 'blue,black,brown', 'R,100,G,200,B,150']],
    ['path', 'simple', true, ['', 'blue', 'blue,black,brown', 'R=100,G=200,B=150']],
    ['header', 'simple', false, ['', 'blue', 'blue,black,brown', 'R,100,G,200,B,150']],
    ['header', 'simple', true, ['', 'blue', 'blue,black,brown', 'R=100,G=200,B=150']],
    ['query', 'form', false, ['color=', 'color=blue', 'color=blue,black,brown', 'color=R,100,G,200,B,150']],
    ['query', 'form', true, ['color=', 'color=blue', 'color=blue&color=black&color=brown', 'R=100&G=200&B=150']],
    ['query', 'spaceDelimited', false, [NA, NA, 'color=blue%20black%20brown', 'color=R%20100%20G%20200%20B%20150']],
    ['query', 'pipeDelimited', false, [NA, NA, 'color=blue%7Cblack%7Cbrown', 'color=R%7C100%7CG%7C200%7CB%7C150']],
    ['query', 'deepObject', NA, [NA, NA, NA, 'color%5BR%5D=100&color%5BG%5D=200&color%5BB%5D=150']],
    ['cookie', 'cookie', false, ['color=', 'color=blue', 'color=blue,black,brown', 'color=R,100,G,200,B,150']],
    ['cookie', 'cookie', true, ['color=', 'color=blue', 'color=blue; color=black; color=brown', 'R=100; G=200; B=150']],
  ])('%s %s, explode %s', (place, style, explode, row) => {
    expect(row.map((cell, at) => (cell === NA ? NA : write(place, { style, explode }, values[at])))).toEqual(row);
  });
});

const formats = (...list) => ({ 'x-collection-formats': list });
const deep = { style: 'deepObject' };

// biome-ignore format: a table
it.each([
  ['path', {}, ":/?#[]@!$&'()*+,;=", '%3A%2F%3F%23%5B%5D%40%21%24%26%27%28%29%2A%2B%2C%3B%3D'],
  ['path', {}, 'diṅnāga 😀%2F', 'di%E1%B9%85n%C4%81ga%20%F0%9F%98%80%252F'],
  ['path', { allowReserved: true }, 'a/b:c?d#e%2F%zz', 'a/b:c%3Fd%23e%2F%25zz'],
  ['path', { 'x-multi-segment': true }, 'a/b c:%2F', 'a/b%20c%3A%252F'],
  ['path', formats('tsv'), ['a', 'b'], 'a%09b'],
  ['query', {}, '', 'color='],
  ['query', {}, false, 'color=false'],
  ['query', {}, [], ''],
  ['query', { explode: false }, {}, ''],
  ['query', { explode: false }, ['a,b', 'c'], 'color=a%2Cb,c'],
  ['query', {}, { a: 'x+y', b: undefined, c: [1, 2] }, 'a=x%2By&c=1&c=2'],
  ['query', {}, [{ a: 1 }], 'color=%7B%22a%22%3A1%7D'],
  ['query', { allowReserved: true }, { a: 'x%2By', b: 'x/y', c: 'x^y#[]' }, 'a=x%2By&b=x/y&c=x%5Ey%23%5B%5D'],
  ['query', { explode: false }, [1.5e21, -1.25e-7, 2n ** 64n], 'color=1500000000000000000000,-0.000000125,18446744073709551616'],
  ['query', {}, new Date(0), 'color=1970-01-01T00%3A00%3A00.000Z'],
  ['query', deep, { b: [{ c: 1 }] }, 'color%5Bb%5D%5B0%5D%5Bc%5D=1'],
  ['query', deep, { a: null, b: [], c: {} }, 'color%5Ba%5D=&color%5Bb%5D=&color%5Bc%5D='],
  ['query', deep, '', 'color='],
  ['query', formats('pipes', 'csv'), [[1, 2], [3]], 'color=1,2%7C3'],
  ['query', formats('multi', 'ssv'), [[1, 2], [3]], 'color=1%202&color=3'],
  ['query', content('application/json'), { lat: 10, long: 60 }, 'color=%7B%22lat%22%3A10%2C%22long%22%3A60%7D'],
  ['query', content('application/json'), 'a', 'color=%22a%22'],
  ['header', {}, 'W/"a b;c=%41é"', 'W/"a b;c=%41é"'],
  ['header', formats('pipes'), ['a', 'b'], 'a|b'],
  ['header', content('application/json'), { path: '/名' }, '{"path":"/\\u540d"}'],
  ['cookie', {}, 'Hello, world!', 'color=Hello%2C%20world%21'],
  ['cookie', {}, ['a', 'b'], 'color=a; color=b'],
  ['cookie', { allowReserved: true }, 'a/b; c=d', 'color=a/b%3B%20c=d'],
  ['cookie', { style: 'cookie' }, { greeting: 'Hello%2C world!', code: 42 }, 'greeting=Hello%2C world!; code=42'],
  ['cookie', content('text/plain'), 'YQ+/==', 'color=YQ+/=='],
  ['cookie', content('application/json'), 'a;b', 'color="a\\u003bb"'],
  ['querystring', content('application/x-www-form-urlencoded'), { foo: 'a + b', bar: true }, 'foo=a+%2B+b&bar=true'],
  ['querystring', content('application/x-www-form-urlencoded'), 'a=b c#d', 'a=b%20c%23d'],
  ['querystring', content('application/x-www-form-urlencoded', { encoding: { f: deep } }), { f: { k: 'v' } }, 'f%5Bk%5D=v'],
  ['querystring', content('application/json'), { numbers: [1, 2], flag: null }, '%7B%22numbers%22%3A%5B1%2C2%5D%2C%22flag%22%3Anull%7D'],
  ['querystring', content('application/jsonpath'), '$.a.b[1:1]', '%24.a.b%5B1%3A1%5D'],
])('%s %j writes %o', (place, fields, value, expected) => {
  expect(write(place, fields, value)).toBe(expected);
  expect(write(place, fields, value, compileAny)).toBe(expected);
});

it('writes XML content only through the main entry point', () => {
  const xml = content('application/xml', { schema: object({}, { xml: { name: 'a' } }) });
  expect(write('header', xml, { b: 1 }, compileAny)).toBe('<a><b>1</b></a>');
  expect(refusal(() => write('header', xml, { b: 1 }))).toMatch(/main entry point/);
});

const cyclic = {};
cyclic.self = cyclic;

it.each([
  ['header', {}, 'a\r\nX-Admin: 1', /^header \/color: .*line breaks/],
  ['header', {}, '名', /Latin-1/],
  ['cookie', { style: 'cookie' }, 'a; admin=1', /^cookie \/color: .*";"/],
  ['cookie', { style: 'cookie' }, { 'a=b': 1 }, /name/],
  ['query', {}, 'a\ud800', /^query \/color: .*surrogate/],
  ['query', {}, Number.NaN, /finite/],
  ['query', {}, new Date(Number.NaN), /valid date/],
  ['query', {}, new Map(), /JSON data.*Map/],
  ['query', deep, { 'a/b': [Symbol()] }, /^query \/color\/a~1b\/0: /],
  ['query', deep, cyclic, /contains itself/],
  ['query', { style: 'constructor' }, 1, /unknown style/],
  ['path', {}, undefined, /^path \/color: is required/],
])('%s %j refuses %o', (place, fields, value, message) => {
  expect(refusal(() => write(place, fields, value))).toMatch(message);
});

describe('path keys', () => {
  const parameters = [
    { name: 'id', in: 'path', allowReserved: true },
    { name: 'q', in: 'query' },
  ];
  it.each([
    ['/a/{id}?list=2#Put', '/a/7?list=2&q=1'],
    ['/a/{id}#x?y', '/a/7?q=1'],
    ['/a/{id}?', '/a/7?q=1'],
    ['/a?id={id}', '/a?id=7&q=1'],
    ['/é b/%2F:x/{id}.{id}/', '/%C3%A9%20b/%2F:x/7.7/?q=1'],
  ])('%s', (key, target) => {
    expect(compileParameters(key, parameters)({ path: { id: 7 }, query: { q: 1 } }).target).toBe(target);
  });

  it.each(['', '.', '..', '%2e%2E', 'a/../b', 'a//b', '/a', null])('refuses the segment %j', (id) => {
    expect(refusal(() => compileParameters('/a/{id}/b', parameters)({ path: { id } }))).toMatch(
      /^path \/id: .*segment/,
    );
  });

  it('refuses a dot segment that several pieces make', () => {
    expect(refusal(() => compileParameters('/{a}.{b}', [])({ path: { a: '.', b: '' } }))).toMatch(/segment/);
  });
});

it('takes names of Object.prototype as ordinary names', () => {
  const serialize = compileParameters('/', [
    { name: 'constructor', in: 'query' },
    { name: '__proto__', in: 'header' },
  ]);
  const { target, headers } = serialize({ query: {}, header: JSON.parse('{"__proto__":"a"}') });
  expect([target, Object.entries(headers)]).toEqual(['/', [['__proto__', 'a']]]);
});

it.each(['path', 'query', 'header', 'cookie', 'querystring'])('refuses an undeclared %s value', (place) => {
  expect(refusal(() => compileParameters('/', [])({ [place]: { a: 1 } }))).toMatch(/is not a parameter/);
});

it('follows references, and keeps the order of declaration', () => {
  const serialize = compileParameters('/', [{ $ref: '#/a' }, { name: '❤️', in: 'query' }], {
    resolve: () => ({ name: 'a', in: 'query' }),
  });
  expect(serialize({ query: { '❤️': 'love!', a: 1 } }).target).toBe('/?a=1&%E2%9D%A4%EF%B8%8F=love%21');
});

describe('read back by URL', () => {
  const text = fc.string({
    unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.string({ unit: 'binary-ascii' })),
  });

  it('an exploded query array', () => {
    fc.assert(
      fc.property(text, fc.array(text), (name, items) => {
        const { target } = compileParameters('/', [{ name, in: 'query' }])({ query: { [name]: items } });
        expect(new URL(target, 'http://localhost').searchParams.getAll(name)).toEqual(items);
      }),
      seeded,
    );
  });

  it('a path array', () => {
    fc.assert(
      fc.property(fc.array(text, { minLength: 2 }), (id) => {
        const { pathname } = new URL(compileParameters('/{id}', [])({ path: { id } }).target, 'http://localhost');
        expect(pathname.slice(1).split(',').map(decodeURIComponent)).toEqual(id);
      }),
      seeded,
    );
  });

  it('a number', () => {
    fc.assert(
      fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (number) => {
        const written = write('path', {}, number);
        expect(written).toMatch(/^-?\d+(\.\d+)?$/);
        expect(Number(written) === number).toBe(true);
      }),
      seeded,
    );
  });
});
