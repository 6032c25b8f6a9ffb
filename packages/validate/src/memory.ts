import { getOrSet } from '@oas/core';
import type { Assertion, Failure } from '@oas/model';

/** How many judgements go unrecorded after one that was new. */
const SAMPLE_GAP = 64;

/**
 * What one check has found out, which keeps nested unions and shared ancestors from taking exponential time.
 * Recording everything would slow the usual check, which repeats nothing, so only a sample is recorded. After an
 * answer that was known, the very next is looked up too. The work is thus at most `SAMPLE_GAP` times the least.
 */
export class Memory {
  #gap = SAMPLE_GAP;
  #verdicts: Map<Assertion, Map<unknown, boolean>> | undefined;
  #failures: Map<Assertion, Map<unknown, Failure[]>> | undefined;

  holds(assertion: Assertion, value: unknown): boolean {
    return this.#gap-- > 0 ? assertion.holds(value) : this.#recall(assertion, value);
  }

  explain(assertion: Assertion, value: unknown): Failure[] {
    this.#failures ??= new Map();
    const known = getOrSet(this.#failures, assertion, () => new Map());
    const failures = known.get(value) ?? assertion.explain(value);
    known.set(value, failures);
    return failures;
  }

  /** The caller may change a value between checks. */
  clear(): void {
    this.#gap = SAMPLE_GAP;
    this.#verdicts = undefined;
    this.#failures = undefined;
  }

  #recall(assertion: Assertion, value: unknown): boolean {
    this.#verdicts ??= new Map();
    const known = getOrSet(this.#verdicts, assertion, () => new Map());
    let verdict = known.get(value);
    if (verdict === undefined) {
      this.#gap = SAMPLE_GAP;
      verdict = assertion.holds(value);
      known.set(value, verdict);
    }
    return verdict;
  }
}

/** An assertion that is compiled when first needed, and consults the memory. Recursion always passes through one. */
export class DeferredAssertion implements Assertion {
  readonly #memory: Memory;
  readonly #compile: () => Assertion;
  #assertion: Assertion | undefined;

  constructor(memory: Memory, compile: () => Assertion) {
    this.#memory = memory;
    this.#compile = compile;
  }

  holds(value: unknown): boolean {
    this.#assertion ??= this.#compile();
    return this.#memory.holds(this.#assertion, value);
  }

  explain(value: unknown): Failure[] {
    this.#assertion ??= this.#compile();
    return this.#memory.explain(this.#assertion, value);
  }
}
