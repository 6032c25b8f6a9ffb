// Schema Object, Parsing and Serializing: outside JSON, only the schema says that a text is a number or a boolean.
import { exactValue } from '@oas/core';
import type { SchemaView } from '../schema/view.ts';
import { own } from '../values.ts';
import type { Reading } from './reading.ts';

const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i;
const BOOLEANS: Record<string, boolean> = { true: true, false: false, 1: true, 0: false };

/** Longer text is left as it is: making a bigint of it takes more than linear time. */
const MAX_DIGITS = 10_000;

/** Text as the number, boolean or `null` that the schema asks for. Text that is none of them stays as it is. */
export function fromText(text: string, view: SchemaView, reading: Reading): unknown {
  const { types } = view;
  if (types.size === 0 || types.has('string')) return text;
  const word = text.trim();
  if (word === '' && types.has('null')) return null;
  const number = types.has('number') || types.has('integer') ? numberOf(word, view, reading) : undefined;
  return number ?? (types.has('boolean') ? own(BOOLEANS, word) : undefined) ?? text;
}

function numberOf(word: string, view: SchemaView, reading: Reading): unknown {
  const [, sign, whole, fraction, exponent = ''] = (word.length <= MAX_DIGITS && NUMBER.exec(word)) || [];
  if (whole === undefined) return undefined;
  const digits = `${sign === '-' ? sign : ''}${whole.replace(/^0+/, '') || 0}${fraction ? `.${fraction}` : ''}${exponent}`;
  const number = Number(digits);
  const { numbers } = reading.options;
  if (!fraction && !exponent && !Number.isSafeInteger(number)) {
    return numbers === 'typed' ? typedInteger(digits, view, (message) => reading.warn(message)) : BigInt(digits);
  }
  if (numbers === 'exact' && `${number}` !== digits) return exactValue(digits);
  return Number.isFinite(number) ? number : undefined;
}

/** An integer beyond 2^53, as the type that its schema has in code. An `integer` is never rounded, as it may be an id. */
export function typedInteger(digits: string, view: SchemaView, warn: (message: string) => void): number | bigint {
  const type = view.typeInCode;
  if (type === 'bigint') return BigInt(digits);
  const number = Number(digits);
  if (`${number}` === digits) return number;
  if (type === 'integer') {
    warn(
      'is a bigint, since a number would lose digits of it; give its schema format: int64, so that its type says so',
    );
    return BigInt(digits);
  }
  if (/[1-9]/.test(digits.replace('-', '').slice(15))) {
    warn('is rounded, since its schema has type: number; give that format: int64 to get a bigint');
  }
  return number;
}
