import { childPointer } from '@oas/core';
import fc from 'fast-check';
import { dump, parseEvents } from 'js-yaml';
import { expect, test } from 'vitest';
import { parseYaml } from '../src/yaml/parse.ts';
import { asPartOfWhole, sectionsOf } from '../src/yaml/sections.ts';

const pointersIn = (value, at = '') => [
  at,
  ...Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, child]) =>
    pointersIn(child, childPointer(at, key)),
  ),
];

/** All that a caller can see of a parse, or of its fault. */
function reading(text, sectionLength) {
  try {
    const { data, irregularities, positionsOf } = parseYaml(text, 'api.yaml', sectionLength);
    return { json: JSON.stringify(data), irregularities, positions: positionsOf(pointersIn(data)) };
  } catch ({ message, at }) {
    return { message, at };
  }
}

function expectSameAsWhole(text, length = 1) {
  expect(reading(text, length), text).toEqual(reading(text, Number.POSITIVE_INFINITY));
}

test('a text is cut between the entries of its outer mappings', () => {
  const text = '---\ninfo: x\ncomponents:\n  schemas:\n    # first\n    A:\n      type: é\n    B: 😀\ntags:\n- a\n';
  expect(sectionsOf(text, 1)).toEqual([
    { text: '---\ninfo: x\n', path: [] },
    { text: 'components:\n', path: [] },
    { text: '  schemas:\n', path: ['components'] },
    { text: '    # first\n    A:\n      type: é\n', path: ['components', 'schemas'] },
    { text: '    B: 😀\n', path: ['components', 'schemas'] },
    { text: 'tags:\n- a\n', path: [] },
  ]);
  expect(parseYaml(text, 'api.yaml', 1).data).toEqual({
    info: 'x',
    components: { schemas: { A: { type: 'é' }, B: '😀' } },
    tags: ['a'],
  });
});

test('the events of the sections add up to those of the whole', () => {
  const text = 'a:\n  b:\n    c: 1\n    d: [2]\n  e:\n    f: 3\ng:\n  h:\n    i: 4\n';
  const sections = sectionsOf(text, 1);
  const events = sections.flatMap((section, index) => asPartOfWhole(parseEvents(section.text, {}), sections, index));
  expect(sections).toHaveLength(9);
  expect(events.map(({ type }) => type)).toEqual(parseEvents(text, {}).map(({ type }) => type));
});

test.each([
  ['an alias and a merge key in a later section', 'a:\n  b: &x\n    c: 1\n  d: *x\n  <<: *x\ne:\n  <<: *x\n'],
  ['a key in two sections', 'a:\n  b: 1\n  c: 2\n  b: 3\na:\n  d: 4\n'],
  ['text that depends on a field in another section', 'enum: [1.10]\nx:\n  y: 1\ntype: string\n'],
  ['quotes that go on where a key could stand', 'a:\n  b: "one\n  c: two"\n  d: 3\n'],
  ['brackets that do', 'a:\n  b: {\n  c: 2\n  }\n  d: 3\n'],
  ['kept line ends', 'a:\n  b: |+\n    x\n\n\n  c: >2\n      y\n  d: |\n  e: 1'],
  ['Windows line ends', 'a:\r\n  b: |\r\n    x\r\n  c: 1\r\nd: 2\r\n'],
  ['two documents', 'a: 1\nb: 2\n---\nc: 3\n'],
  ['an ended document', 'a: 1\n...\nb: 2\n'],
  ['a root that is text', '--- |\na: 1\nb: 2\n'],
  ['a fault in a later section', 'a:\n  b: 1\n  c: [\nd: 2\n'],
  ['very deep indentation', `a:\n${' '.repeat(40_000)}b: 1\n`],
  ['wrong indentation', 'a:\n    b: 1\n  c: 2\nd: 3\n'],
])('%s reads as in one piece', (_, text) => expectSameAsWhole(text));

test('any document reads as in one piece', () => {
  const key = fc.oneof(fc.constantFrom('a', 'b', '/p', '200', 'enum', 'type', 'responses'), fc.string());
  const text = fc.string({ unit: fc.constantFrom('a', 'b: ', ' ', '\n', '"', "'", '#', '- ', 'é', '😀') });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, fc.oneof(text, fc.nat()), fc.dictionary(key, tie('value')), fc.array(text)),
  }));
  const layout = fc.record({ indent: fc.integer({ min: 1, max: 4 }), lineWidth: fc.constantFrom(10, 80) });
  const agrees = fc.property(fc.dictionary(key, value), layout, fc.constantFrom(1, 40), (data, options, length) =>
    expectSameAsWhole(dump(JSON.parse(JSON.stringify(data)), options), length),
  );
  fc.assert(agrees, { seed: 1, numRuns: 100 });
});

test('and so does any heap of lines, sound or not', () => {
  const content = fc.constantFrom(
    ...[
      'a:',
      'b:',
      'c: 1',
      '"d": x',
      "'e",
      "f'",
      'g: "h',
      'i: j"',
      'k: |',
      'k: >+',
      'word',
      '- l',
      '- m: 1',
      '# n',
      '',
    ],
    ...['o: [', ']', 'p: {', '}', 'q: &x', 'r: *x', '<<: *x', '&y', '!t', '? s', ': t', '---', '\tu: 1', 'v: \u0001'],
  );
  const sound = fc.constantFrom('a:', 'b:', 'c: 1');
  const line = fc
    .tuple(fc.constantFrom('', '  ', '  ', '    ', ' '), fc.oneof(sound, content))
    .map((parts) => parts.join(''));
  const agrees = fc.property(fc.array(line, { maxLength: 6 }), (lines) =>
    expectSameAsWhole(`z:\n${lines.join('\n')}\n`),
  );
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});
