import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonPieces } from '../src/index.ts';

const write = (value) => JSON.stringify(value) ?? 'null';

test('with every level taken apart, the text is that of JSON.stringify', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = jsonPieces(value, { levels: 100, indent: '  ', write }).join('');
      expect(text).toBe(`${JSON.stringify(value, null, 2)}\n`);
    }),
    { seed: 1 },
  );
});

test('what lies below the levels is left to the writer, and an undefined member is left out', () => {
  const pieces = jsonPieces({ a: [{ b: 1 }, undefined], c: undefined, d: {} }, { levels: 2, indent: '\t', write });
  expect(pieces.join('')).toBe('{\n\t"a": [\n\t\t{"b":1},\n\t\tnull\n\t],\n\t"d": {}\n}\n');
});
