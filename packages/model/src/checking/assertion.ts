/** No check lists more violations than this. */
const MAX_VIOLATIONS = 20;

/** One way in which a value breaks its schema. */
export interface Violation {
  /** A JSON Pointer into the value. For a missing or unknown property it ends in that property's name. */
  path: string;
  /** Completes a sentence about the path, as in `must be a string`. It never repeats the value. */
  message: string;
}

/** A violation, with its path from the value that an assertion was given. */
export interface Failure extends Violation {
  /** What would have fitted here, in words, so that the failures of a union's branches can be joined. */
  expected?: { by: 'type' | 'value'; options: string[] };
  /** It comes from a guess at the branch that was meant, and its message says so. */
  guessed?: boolean;
}

/** A compiled condition. Values mostly fit, so judging is kept apart from the costlier explaining. */
export interface Assertion {
  holds(value: unknown): boolean;
  /** Asked only about a value for which the assertion does not hold. */
  explain(value: unknown): Failure[];
}

/** An assertion with one thing to say. */
export function assertion(holds: Assertion['holds'], message: string): Assertion {
  return { holds, explain: () => [{ path: '', message }] };
}

/** The assertion of the schema `true`. */
export const ANYTHING: Assertion = { holds: () => true, explain: () => [] };

/** The assertion of the schema `false`. */
export const NOTHING: Assertion = /* @__PURE__ */ assertion(() => false, 'is not allowed');

/** Holds when each of these does. */
export function every(assertions: Assertion[]): Assertion {
  if (assertions.length <= 1) return assertions[0] ?? ANYTHING;
  return {
    holds(value) {
      for (const each of assertions) if (!each.holds(value)) return false;
      return true;
    },
    explain: (value) => gather(assertions, (each) => failuresOf(each, value)),
  };
}

/** What an assertion has against a value, if anything, with paths below `path`. */
export function failuresOf(judge: Assertion, value: unknown, path = ''): Failure[] {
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
