import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from '../src/index.ts';

test('ASCII text splits in the same way beside a letter of another script', () => {
  const text = fc.string({ unit: fc.oneof(fc.constantFrom(...'aAsS1_'), fc.string({ minLength: 1, maxLength: 1 })) });
  const agrees = fc.property(text, (ascii) => {
    expect(wordsOf(`${ascii} ж`)).toEqual([...wordsOf(ascii), 'ж']);
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});
