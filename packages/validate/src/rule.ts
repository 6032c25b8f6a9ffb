import type { Violation } from './types.ts';

/** No check lists more violations than this. */
const MAX_VIOLATIONS = 20;

/** A violation, with its path from the value that a rule was given. */
export interface Failure extends Violation {
  /** What would have fitted here, in words, so that the failures of a union's branches can be joined. */
  expected?: { by: 'type' | 'value'; options: string[] };
  /** It comes from a guess at the branch that was meant, and its message says so. */
  guessed?: boolean;
}

/** A compiled condition. Values mostly fit, so judging is kept apart from the costlier explaining. */
export interface Rule {
  holds(value: unknown): boolean;
  /** Asked only about a value for which the rule does not hold. */
  explain(value: unknown): Failure[];
}

/** A rule with one thing to say. */
export function rule(holds: Rule['holds'], message: string): Rule {
  return { holds, explain: () => [{ path: '', message }] };
}

/** The rule of the schema `true`. */
export const ANYTHING: Rule = { holds: () => true, explain: () => [] };

/** The rule of the schema `false`. */
export const NOTHING: Rule = rule(() => false, 'is not allowed');

/** Holds when each of these does. */
export function all(rules: Rule[]): Rule {
  if (rules.length <= 1) return rules[0] ?? ANYTHING;
  return {
    holds(value) {
      for (const each of rules) if (!each.holds(value)) return false;
      return true;
    },
    explain: (value) => gather(rules, (each) => failuresOf(each, value)),
  };
}

/** What a rule has against a value, if anything, with paths below `path`. */
export function failuresOf(judge: Rule, value: unknown, path = ''): Failure[] {
  return judge.holds(value) ? [] : judge.explain(value).map((failure) => ({ ...failure, path: path + failure.path }));
}

/** The first failure at each path. Sources are no longer asked once the list is full. */
export function gather<Source>(sources: Iterable<Source>, failuresFrom: (source: Source) => Failure[]): Failure[] {
  const byPath = new Map<string, Failure>();
  for (const source of sources) {
    for (const failure of failuresFrom(source)) {
      if (!byPath.has(failure.path)) byPath.set(failure.path, failure);
      if (byPath.size === MAX_VIOLATIONS) return [...byPath.values()];
    }
  }
  return [...byPath.values()];
}
