import { exactKeywords, IS_TYPE, type SchemaObject, type SchemaType } from '@oas/model';
import { wrongType } from '../messages.ts';
import { type Rule, rule } from '../rule.ts';

/** A JSON number. Integers beyond 2^53 are bigints. */
export const isNumeric = (value: unknown): value is number | bigint =>
  typeof value === 'number' || typeof value === 'bigint';

interface Bound {
  keyword: 'minimum' | 'maximum' | 'exclusiveMinimum' | 'exclusiveMaximum';
  words: string;
  admits(value: number | bigint, bound: number | bigint): boolean;
}

const BOUNDS: Bound[] = [
  { keyword: 'minimum', words: 'at least', admits: (value, bound) => value >= bound },
  { keyword: 'maximum', words: 'at most', admits: (value, bound) => value <= bound },
  { keyword: 'exclusiveMinimum', words: 'greater than', admits: (value, bound) => value > bound },
  { keyword: 'exclusiveMaximum', words: 'less than', admits: (value, bound) => value < bound },
];

/** Whether `type` allows numbers, and so is beyond ajv, which knows no bigint. */
export const hasNumericType = ({ type = [] }: SchemaObject): boolean =>
  type.includes('integer') || type.includes('number');

/** The rules of a numeric `type`, the bounds and `multipleOf`. */
export function numberRules(schema: SchemaObject): Rule[] {
  const { type } = schema;
  const { multipleOf, ...bounds } = exactKeywords(schema);
  const rules = type && hasNumericType(schema) ? [typeRule(type)] : [];
  for (const { keyword, words, admits } of BOUNDS) {
    const given = bounds[keyword];
    if (given === undefined) continue;
    const bound = asWritten(given);
    rules.push(rule((value) => !isNumeric(value) || admits(asWritten(value), bound), `must be ${words} ${given}`));
  }
  if (multipleOf !== undefined) {
    rules.push(
      rule((value) => !isNumeric(value) || isMultiple(value, multipleOf), `must be a multiple of ${multipleOf}`),
    );
  }
  return rules;
}

function typeRule(type: SchemaType | SchemaType[]): Rule {
  const holds = [type]
    .flat()
    .map((name) => IS_TYPE[name])
    .reduce((either, or) => (value) => either(value) || or(value));
  return { holds, explain: () => [wrongType(type)] };
}

/** Divides the decimals that would be sent, since in binary 19.99 is no multiple of 0.01. */
function isMultiple(value: number | bigint, divisor: number | bigint): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(divisor)) return Number(value) % Number(divisor) === 0;
  if (!IS_TYPE.number(value)) return false;
  const [top, bottom] = [toDecimal(value), toDecimal(divisor)];
  const shift = top.exponent - bottom.exponent;
  const scale = 10n ** BigInt(Math.abs(shift));
  return (shift >= 0 ? (top.digits * scale) % bottom.digits : top.digits % (bottom.digits * scale)) === 0n;
}

/** The number that its text spells. Beyond 2^53 that is not a double's own value: 1e23 is 99999999999999991611392. */
export function asWritten(value: number | bigint): number | bigint {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (Number.isSafeInteger(value) || !Number.isInteger(value)) return value;
  const { digits, exponent } = toDecimal(value);
  return digits * 10n ** BigInt(exponent);
}

function toDecimal(value: number | bigint): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent = '0'] = String(value).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}
