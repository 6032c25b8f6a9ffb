import { childPointer, isObject } from '@oas/core';
import { exactKeywords, type SchemaObject } from '@oas/model';
import { clip, didYouMean, mustBe } from '../messages.ts';
import type { Rule } from '../rule.ts';
import { isNumeric, numberKey } from './decimal.ts';

/** The rules of `enum`, `const` and `uniqueItems`. */
export function equalityRules(schema: SchemaObject): Rule[] {
  const rules: Rule[] = [];
  const exact = exactKeywords(schema);
  if (exact.enum) rules.push(memberRule(exact.enum));
  if (exact.const !== undefined) rules.push(memberRule([exact.const]));
  if (schema.uniqueItems) rules.push(UNIQUE_ITEMS);
  return rules;
}

const isComposite = (value: unknown): boolean => Array.isArray(value) || isObject(value);

function memberRule(members: unknown[]): Rule {
  const numbers = new Set(members.filter(isNumeric).map(numberKey));
  const scalars = new Set(members);
  const composites = new Set(members.filter(isComposite).map((member) => fingerprint(member)));
  return {
    holds(value) {
      if (isComposite(value)) return composites.size > 0 && composites.has(fingerprint(value));
      return isNumeric(value) ? numbers.has(numberKey(value)) : scalars.has(value);
    },
    explain(value) {
      const failure = mustBe(
        'value',
        members.map((member) => clip(isNumeric(member) ? String(member) : fingerprint(member))),
      );
      const words = members.filter((member) => typeof member === 'string');
      const hint = typeof value === 'string' && members.length > 2 ? didYouMean(value, words) : '';
      return [{ ...failure, message: failure.message + hint }];
    },
  };
}

const UNIQUE_ITEMS: Rule = {
  holds: (value) => firstRepeat(value) === undefined,
  explain(value) {
    const [earlier, later = 0] = firstRepeat(value) ?? [];
    return [{ path: childPointer('', later), message: `must differ from item ${earlier}` }];
  },
};

function firstRepeat(items: unknown): [number, number] | undefined {
  if (!Array.isArray(items) || items.length < 2) return undefined;
  const seen = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const key = fingerprint(item, index);
    const earlier = seen.get(key);
    if (earlier !== undefined) return [earlier, index];
    seen.set(key, index);
  }
  return undefined;
}

/** JSON that two values share just when JSON Schema calls them equal. Raw bytes are told apart by `owner`. */
function fingerprint(value: unknown, owner = 0): string {
  const print = (part: unknown): string => {
    if (typeof part === 'string') return JSON.stringify(part);
    if (typeof part === 'symbol') return `#${owner}`;
    if (Array.isArray(part)) return `[${part.map(print).join()}]`;
    if (!isObject(part)) return String(isNumeric(part) ? numberKey(part) : part);
    const keys = Object.keys(part).sort();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${print(part[key])}`).join()}}`;
  };
  return print(value);
}
