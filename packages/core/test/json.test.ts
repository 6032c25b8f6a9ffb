import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseJson, stringifyJson } from '../src/index.ts';

const seeded = { seed: 20, numRuns: 200 };

const BIG = '12345678901234567890';

it.each([
  ['9007199254740991', 9007199254740991],
  ['9007199254740992', 9007199254740992n],
  [' -9007199254740993\n', -9007199254740993n],
  [`{"a": [ ${BIG} ,1]}`, { a: [BigInt(BIG), 1] }],
  [`["\\\\",${BIG}]`, ['\\', BigInt(BIG)]],
  [`{"a":1,"a":${BIG}}`, { a: BigInt(BIG) }],
])('reads %s', (text, value) => {
  expect(parseJson(text)).toEqual(value);
});

it.each([`"${BIG}"`, `"\\":${BIG},"`, `{"[${BIG}]":1}`, `0.${BIG}`, `${BIG}.5`, `[${BIG}e2]`, `[1e-${BIG}]`])(
  'reads %s as JSON.parse does',
  (text) => {
    expect(parseJson(text)).toEqual(JSON.parse(text));
  },
);

it.each([`[0${BIG}]`, `{"a":1,${BIG}:1}`, `[${BIG},]`, `[--${BIG}]`, '9'.repeat(10_001)])(
  'refuses bad text %#',
  (text) => {
    expect(() => parseJson(text)).toThrow(SyntaxError);
  },
);

it('keeps __proto__ as data', () => {
  const value = parseJson(`{"__proto__":${BIG},"a":{"__proto__":{"b":${BIG}}}}`);
  expect(Object.entries(value)[0]).toEqual(['__proto__', BigInt(BIG)]);
  expect(value.a.b).toBeUndefined();
});

it('reads deep nesting', () => {
  expect(parseJson(`[${BIG},${'['.repeat(50_000)}${']'.repeat(50_001)}`)[0]).toBe(BigInt(BIG));
});

it('writes digits, indented on request', () => {
  expect(stringifyJson({ a: -BigInt(BIG), b: BIG }, 1)).toBe(`{\n "a": -${BIG},\n "b": "${BIG}"\n}`);
});

it('reads back what it writes', () => {
  const large = fc.bigInt({ min: 2n ** 53n, max: 10n ** 40n });
  const decoy = fc.string({ unit: fc.constantFrom('"', '\\', ':', ',', ']', '[', BIG) });
  const item = fc.oneof(
    large,
    large.map((integer) => -integer),
    decoy,
    fc.maxSafeInteger(),
    fc.dictionary(decoy, large, { noNullPrototype: true }),
  );
  fc.assert(
    fc.property(fc.array(item), fc.nat(2), (value, indent) => {
      expect(parseJson(stringifyJson(value, indent))).toEqual(value);
    }),
    seeded,
  );
});
