import { exactKeywords, IS_TYPE, type SchemaObject, type SchemaType } from '@oas/model';
import { wrongType } from '../messages.ts';
import { type Rule, rule } from '../rule.ts';
import { compare, isMultiple, isNumeric } from './decimal.ts';

interface Bound {
  keyword: 'minimum' | 'maximum' | 'exclusiveMinimum' | 'exclusiveMaximum';
  words: string;
  /** `order` is that of the value against the bound. */
  admits(order: number): boolean;
}

const BOUNDS: Bound[] = [
  { keyword: 'minimum', words: 'at least', admits: (order) => order >= 0 },
  { keyword: 'maximum', words: 'at most', admits: (order) => order <= 0 },
  { keyword: 'exclusiveMinimum', words: 'greater than', admits: (order) => order > 0 },
  { keyword: 'exclusiveMaximum', words: 'less than', admits: (order) => order < 0 },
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
    rules.push(rule((value) => !isNumeric(value) || admits(compare(value, given)), `must be ${words} ${given}`));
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
