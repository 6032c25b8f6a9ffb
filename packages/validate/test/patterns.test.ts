import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countedMatcher } from '../src/patterns/counted.ts';
import { checkOnce } from './checks.ts';

const { pattern } = fc.letrec((tie) => {
  const quantifier = fc.constantFrom('', '', '*', '+', '?', '*?', '+?', '??', '{2}', '{0,2}', '{1,2}?', '{2,}');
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
    // V8 misreads an emoji that directly follows a backreference to a later group.
    '(?:\\1)',
    '(?:\\2)',
  );
  const grouped = (...openings) =>
    fc.tuple(fc.constantFrom(...openings), tie('pattern')).map(([opening, inside]) => `${opening}${inside})`);
  const repeated = (atom) => fc.tuple(atom, quantifier).map((parts) => parts.join(''));
  const term = fc.oneof(
    { maxDepth: 3 },
    { arbitrary: repeated(character), weight: 4 },
    fc.constantFrom('^', '$', '\\b'),
    { arbitrary: repeated(grouped('(', '(', '(?:')), weight: 3 },
    grouped('(?=', '(?!', '(?<=', '(?<!'),
  );
  const sequence = fc.array(term, { maxLength: 3 }).map((terms) => terms.join(''));
  return { pattern: fc.array(sequence, { minLength: 1, maxLength: 2 }).map((branches) => branches.join('|')) };
});

it('matches step by step as the native engine does', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'a', 'b', '-', '😀'), maxLength: 5 });
  const agrees = fc.property(pattern, fc.array(text, { minLength: 8, maxLength: 8 }), (inside, texts) => {
    // The last two groups give every backreference a target.
    const source = `^.??(?:${inside})()()$`;
    const matches = countedMatcher(source);
    for (const each of texts) expect(matches(each, { steps: 1e8 })).toBe(new RegExp(source, 'u').test(each));
  });
  fc.assert(agrees, { seed: 7, numRuns: 500 });
});

it.each([
  ['^(?<twice>a|b)\\k<twice>$', 'bb', 'ab'],
  ['(?<=\\1(a))b', 'aab', 'xab'],
  ['^(?:(a)|b)*\\1$', 'ab', 'aba'],
  ['\\p{Lu}\\cJ[\\]]', 'xÉ\n]', 'xé\n]'],
])('matches %s step by step', (source, good, bad) => {
  expect([good, bad].map((text) => countedMatcher(source)(text, { steps: 1000 }))).toEqual([true, false]);
});

it('gives a true answer for a risky pattern on a long text', () => {
  const schema = { pattern: '^([a-z]+-)*[a-z]+$' };
  const slug = `${'word-'.repeat(100_000)}end`;
  expect(checkOnce(schema, slug)).toEqual([]);
  expect(checkOnce(schema, `${slug}-`)).toEqual([{ path: '', message: `must match the pattern ${schema.pattern}` }]);
});

it.each([
  [{ not: { pattern: '^(a+)+$|!' } }, `${'a'.repeat(60)}!`],
  [{ patternProperties: { '^(a+)+$|!': false } }, { [`${'a'.repeat(60)}!`]: 1 }],
])('lets no value pass %j on a match that it gave up', (schema, value) => {
  expect(checkOnce(schema, value)).toEqual([{ path: '', message: 'takes too long to match the pattern ^(a+)+$|!' }]);
});
