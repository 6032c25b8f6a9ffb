import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonPieces, wholeText } from '../src/index.ts';

const write = (value) => JSON.stringify(value) ?? 'null';
const textOf = (value, layout) => wholeText((emit) => jsonPieces(value, { ...layout, write }, emit));

test('with every level taken apart, the text is that of JSON.stringify', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = textOf(value, { levels: 100, indent: '  ' });
      expect(text).toBe(`${JSON.stringify(value, null, 2)}\n`);
    }),
    { seed: 1 },
  );
});

test('what lies below the levels is left to the writer, and an undefined member is left out', () => {
  const text = textOf({ a: [{ b: 1 }, undefined], c: undefined, d: {} }, { levels: 2, indent: '\t' });
  expect(text).toBe('{\n\t"a": [\n\t\t{"b":1},\n\t\tnull\n\t],\n\t"d": {}\n}\n');
});

test('a long text comes in several pieces, and none ends within a character', () => {
  const value = Array.from({ length: 20_000 }, (_, index) => ({ [index]: '😀' }));
  const pieces = [];
  jsonPieces(value, { levels: 2, indent: ' ', write }, (piece) => pieces.push(piece));
  expect(pieces.length).toBeGreaterThan(3);
  expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
  expect(pieces.join('')).toBe(`${JSON.stringify(value, null, 1)}\n`);
});
