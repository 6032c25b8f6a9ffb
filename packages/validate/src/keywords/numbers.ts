import { isObject, type SchemaObject, type SchemaType } from '@oas/model';
import { wrongType } from '../messages.ts';
import { type Rule, rule } from '../rule.ts';

/** A JSON number. Integers beyond 2^53 are bigints. */
export const isNumeric = (value: unknown): value is number | bigint =>
  typeof value === 'number' || typeof value === 'bigint';

const IS_TYPE: Record<SchemaType, Rule['holds']> = {
  integer: (value) => Number.isInteger(value) || typeof value === 'bigint',
  number: (value) => Number.isFinite(value) || typeof value === 'bigint',
  null: (value) => value === null,
  boolean: (value) => typeof value === 'boolean',
  string: (value) => typeof value === 'string',
  array: Array.isArray,
  object: isObject,
};

const BOUNDS = [
  { keyword: 'minimum', words: 'at least', sign: 1, exclusive: false },
  { keyword: 'maximum', words: 'at most', sign: -1, exclusive: false },
  { keyword: 'exclusiveMinimum', words: 'greater than', sign: 1, exclusive: true },
  { keyword: 'exclusiveMaximum', words: 'less than', sign: -1, exclusive: true },
] as const;

/** Whether `type` allows numbers, and so is beyond ajv, which knows no bigint. */
export const hasNumericType = ({ type = [] }: SchemaObject): boolean =>
  type.includes('integer') || type.includes('number');

/** The rules of a numeric `type`, the bounds and `multipleOf`. */
export function numberRules(schema: SchemaObject): Rule[] {
  const { type, multipleOf } = schema;
  const rules = type && hasNumericType(schema) ? [typeRule(type)] : [];
  for (const { keyword, words, sign, exclusive } of BOUNDS) {
    const bound = schema[keyword];
    if (bound === undefined) continue;
    // A bound beyond 2^53 was rounded when it was parsed, so a bigint that rounds to it may be on either side.
    const isRounded = Math.abs(bound) > Number.MAX_SAFE_INTEGER;
    const holds = (value: unknown): boolean => {
      if (!isNumeric(value)) return true;
      const margin = sign * (Number(value) - bound);
      return margin > 0 || (margin === 0 && (!exclusive || (isRounded && typeof value === 'bigint')));
    };
    rules.push(rule(holds, `must be ${words} ${bound}`));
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
function isMultiple(value: number | bigint, divisor: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(divisor)) return Number(value) % divisor === 0;
  if (!IS_TYPE.number(value)) return false;
  const [top, bottom] = [toDecimal(value), toDecimal(divisor)];
  const shift = top.exponent - bottom.exponent;
  const scale = 10n ** BigInt(Math.abs(shift));
  return (shift >= 0 ? (top.digits * scale) % bottom.digits : top.digits % (bottom.digits * scale)) === 0n;
}

function toDecimal(value: number | bigint): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent = '0'] = String(value).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}
