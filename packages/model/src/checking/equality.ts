import { isObject } from '@oas/core';
import type { Assertion } from './assertion.ts';
import { isNumeric, numberKey } from './decimal.ts';
import { clip, didYouMean, mustBe } from './messages.ts';

/** Holds for a value that equals one of these. */
export function memberOf(members: unknown[]): Assertion {
  const scalars = new Set(members);
  const others = new Set(members.filter((member) => typeof member !== 'string').map((member) => fingerprint(member)));
  return {
    holds(value) {
      if (typeof value === 'string') return scalars.has(value);
      return (Number.isSafeInteger(value) && scalars.has(value)) || (others.size > 0 && others.has(fingerprint(value)));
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

/** JSON that two values share just when JSON Schema calls them equal. Raw bytes are told apart by `owner`. */
export function fingerprint(value: unknown, owner = 0): string {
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
