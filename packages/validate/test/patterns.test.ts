import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createValidator } from '../src/index.ts';
import { checkOnce } from './checks.ts';

const patterns = (...backreferences) =>
  fc.letrec((tie) => {
    const quantifier = fc.constantFrom(
      '',
      '',
      '*',
      '+',
      '?',
      '*?',
      '+?',
      '??',
      '{2}',
      '{0,2}',
      '{1,2}?',
      '{2,}',
      '{0}',
      '{2,4}',
    );
    const character = fc.constantFrom(
      'a',
      'b',
      '.',
      '[^a]',
      '\\w',
      '😀',
      '\\u{1F600}',
      '\\uD83D\\uDE00',
      '\\x61',
      ...backreferences,
    );
    const grouped = (...openings) =>
      fc.tuple(fc.constantFrom(...openings), tie('pattern')).map(([opening, inside]) => `${opening}${inside})`);
    const repeated = (atom) => fc.tuple(atom, quantifier).map((parts) => parts.join(''));
    const term = fc.oneof(
      { maxDepth: 3 },
      { arbitrary: repeated(character), weight: 4 },
      fc.constantFrom('^', '$', '\\b', '\\B'),
      { arbitrary: repeated(grouped('(', '(', '(?:')), weight: 3 },
      grouped('(?=', '(?!', '(?<=', '(?<!'),
    );
    const sequence = fc.array(term, { maxLength: 3 }).map((terms) => terms.join(''));
    return { pattern: fc.array(sequence, { minLength: 1, maxLength: 2 }).map((branches) => branches.join('|')) };
  }).pattern;

const matcher = (pattern) => {
  const [validator, schema] = [createValidator({}), { pattern }];
  return (text) => validator.check(schema, text, { direction: 'request' }).length === 0;
};

it.each([
  ['anchored', patterns().map((inside) => `^(?:${inside})$`)],
  ['unanchored', patterns()],
  // V8 misreads an emoji that directly follows a backreference to a later group. The last two groups give each a target.
  ['with backreferences', patterns('(?:\\1)', '(?:\\2)').map((inside) => `^.??(?:${inside})()()$`)],
])('agrees with the native engine on patterns %s', (_, pattern) => {
  const text = fc.string({ unit: fc.constantFrom('a', 'a', 'b', '-', '😀', '\n'), maxLength: 6 });
  const agrees = fc.property(pattern, fc.array(text, { minLength: 12, maxLength: 12 }), (source, texts) => {
    // Left to search by itself, V8 also tries the middle of a surrogate pair, which ECMA-262 does not.
    const native = new RegExp(`^[^]*?(?:${source})`, 'u');
    expect(texts.map(matcher(source))).toEqual(texts.map((each) => native.test(each)));
  });
  fc.assert(agrees, { seed: 7, numRuns: 400 });
});

it.each([
  ['^(?<twice>a|b)\\k<twice>$', 'bb', 'ab'],
  ['(?<=\\1(a))b', 'aab', 'xab'],
  ['^(?:(a)|b)*\\1$', 'ab', 'aba'],
  ['\\p{Lu}\\cJ[\\]]', 'xÉ\n]', 'xé\n]'],
  ['^(?=.\\uD83D$)', '😀\uD83D', 'a😀'],
])('matches %s', (source, good, bad) => {
  expect([good, bad].map(matcher(source))).toEqual([true, false]);
});

const prose = (length) => ''.padEnd(length, 'The quick brown fox ');
const run = (length) => 'a'.repeat(length);
/** Digits in which an automaton seldom meets a state twice. */
const varied = Array.from({ length: 400 }, (_, at) => (at * 7919).toString(2)).join('');

it.each([
  ['.*\\.pdf$', `${prose(100_000)}\na.pdf`, prose(100_000)],
  ['[\\w ]+$', `${prose(100_000)}. end`, `${prose(100_000)}.`],
  ['.*\\S.*', `${' '.repeat(100_000)}\nx`, ' '.repeat(100_000)],
  ['(?=.*[a-z])(?=.*\\d).{8,}', `${prose(100_000)}\nabcdefg1`, prose(100_000)],
  ['^((?!<script).)*$', prose(100_000), `${prose(100_000)}<script`],
  ['(?<=^a*)b', `${run(100_000)}b`, `-${run(100_000)}b`],
  ['^(\\w|\\s)+$', prose(2_000_000), `${prose(2_000_000)}<`],
  ['^(a+)+$', run(100_000), `${run(100_000)}!`],
  ['^(?=(a|a)*$)', run(100_000), `${run(100_000)}!`],
  ['a*a*a*a*b', `${run(100_000)}b`, run(100_000)],
  ['[a-z]{1,50000}$', run(100_000), `${run(100_000)}!`],
  ['^.{1,20000}$', run(20_000), run(20_001)],
  ['^(a{1,100}){1,100}$', run(10_000), run(10_001)],
  ['1[01]{16}$', `${varied}1${'0'.repeat(16)}`, `${varied}${'0'.repeat(17)}`],
  ['^(["\']).*\\1$', `"${prose(20_000)}"`, `"${prose(20_000)}'`],
])('gives true verdicts under %s on long texts', (pattern, good, bad) => {
  expect(checkOnce({ items: { pattern } }, [good, bad])).toEqual([
    { path: '/1', message: `must match the pattern ${pattern}` },
  ]);
});

const SLOW = '^(a+)+\\1$|!';

it.each([
  ['a backreference that backtracks without end', SLOW, `${run(60)}!`],
  ['a backreference with too many ways left to try', '^(a).*\\1$', run(1_100_000)],
  ['counts that multiply', '((a?){9999}){9999}b', 'a'],
])('refuses a value, with the reason, for %s', (_, pattern, text) => {
  const message = `takes too long to match the pattern ${pattern}`;
  expect(checkOnce({ pattern }, text)).toEqual([{ path: '', message }]);
});

it('has one limit for all the texts of a value', () => {
  const texts = Array.from({ length: 1000 }, (_, index) => `${run(60)}!${index}`);
  expect(checkOnce({ items: { pattern: SLOW } }, texts)).toHaveLength(20);
});

it.each([
  [{ not: { pattern: SLOW } }, `${run(60)}!`],
  [{ patternProperties: { [SLOW]: false } }, { [`${run(60)}!`]: 1 }],
])('lets no value pass %j on a match that it gave up', (schema, value) => {
  expect(checkOnce(schema, value)).toEqual([{ path: '', message: `takes too long to match the pattern ${SLOW}` }]);
});
