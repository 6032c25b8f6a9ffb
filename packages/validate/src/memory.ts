import type { Failure, Rule } from './rule.ts';

/** How many judgements go unrecorded after one that was new. */
const SAMPLE_GAP = 64;

/**
 * What one check has found out, which keeps nested unions and shared ancestors from taking exponential time.
 * Recording everything would slow the usual check, which repeats nothing, so only a sample is recorded. After an
 * answer that was known, the very next is looked up too. The work is thus at most `SAMPLE_GAP` times the least.
 */
export class Memory {
  #gap = SAMPLE_GAP;
  #verdicts: Map<Rule, Map<unknown, boolean>> | undefined;
  #failures: Map<Rule, Map<unknown, Failure[]>> | undefined;

  holds(rule: Rule, value: unknown): boolean {
    return this.#gap-- > 0 ? rule.holds(value) : this.#recall(rule, value);
  }

  explain(rule: Rule, value: unknown): Failure[] {
    this.#failures ??= new Map();
    const known = entriesOf(this.#failures, rule);
    const failures = known.get(value) ?? rule.explain(value);
    known.set(value, failures);
    return failures;
  }

  /** The caller may change a value between checks. */
  clear(): void {
    this.#gap = SAMPLE_GAP;
    this.#verdicts = undefined;
    this.#failures = undefined;
  }

  #recall(rule: Rule, value: unknown): boolean {
    this.#verdicts ??= new Map();
    const known = entriesOf(this.#verdicts, rule);
    let verdict = known.get(value);
    if (verdict === undefined) {
      this.#gap = SAMPLE_GAP;
      verdict = rule.holds(value);
      known.set(value, verdict);
    }
    return verdict;
  }
}

/** A rule that is compiled when first needed, and consults the memory. Recursion always passes through one. */
export class DeferredRule implements Rule {
  readonly #memory: Memory;
  readonly #compile: () => Rule;
  #rule: Rule | undefined;

  constructor(memory: Memory, compile: () => Rule) {
    this.#memory = memory;
    this.#compile = compile;
  }

  holds(value: unknown): boolean {
    this.#rule ??= this.#compile();
    return this.#memory.holds(this.#rule, value);
  }

  explain(value: unknown): Failure[] {
    this.#rule ??= this.#compile();
    return this.#memory.explain(this.#rule, value);
  }
}

function entriesOf<Entry>(table: Map<Rule, Map<unknown, Entry>>, rule: Rule): Map<unknown, Entry> {
  const entries = table.get(rule) ?? new Map<unknown, Entry>();
  table.set(rule, entries);
  return entries;
}
