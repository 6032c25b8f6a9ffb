import { expect, test, vi } from 'vitest';
import { ExactNumber, OasError } from '../src/index.ts';

test('the errors and numbers of another copy are recognised', async () => {
  vi.resetModules();
  const other = await import('../src/index.ts');
  expect(other.OasError).not.toBe(OasError);
  expect(new other.OasError('usage', 'no')).toBeInstanceOf(OasError);
  expect(new other.ExactNumber('1.10')).toBeInstanceOf(ExactNumber);
});

test('a look-alike is not', () => {
  expect(Object.assign(new Error('no'), { name: 'OasError', code: 'usage' })).not.toBeInstanceOf(OasError);
  expect({ text: '1.10' }).not.toBeInstanceOf(ExactNumber);
});

test('a subclass knows only its own instances', () => {
  class Mine extends OasError {}
  const [mine, plain] = [new Mine('usage', 'no'), new OasError('usage', 'no')];
  expect([mine instanceof Mine, mine instanceof OasError, plain instanceof Mine]).toEqual([true, true, false]);
});
