import { worstCase } from './cost.ts';
import { runFor } from './timer.ts';

/** The processor time that one check may spend on matches whose cost has no fair bound. */
const TIME_LIMIT_MS = 250;

/** Honest work takes time too, so the limit grows in step with it. */
const EXTRA_MS = { perTimer: 0.2, perMatch: 0.01, perCharacter: 0.0001 };

/** How often a task is run on assumptions. Each round can bring out new matches, such as a union's next branch. */
const ASSUMING_ROUNDS = 4;

/** A match that cannot take more steps than this for each character is always run at once. */
const STEPS_PER_CHARACTER = 256;

/** One check may risk this many further steps, some milliseconds' worth, before it starts to time its matches. */
const SPARE_STEPS = 1_000_000;

const LONG_TEXT = 100_000;

/** A compiled pattern, as ajv takes it. */
export interface Pattern {
  test(text: string): boolean;
  toString(): string;
}

/**
 * Runs patterns on the native engine, where they keep their exact meaning, and stops those that backtrack too long.
 * Timing a match costs far more than most matches do. So risky ones are first taken to succeed and are then run
 * together, under one timer, by {@link settle}. Only if some keep failing is each new one timed alone.
 */
export class PatternGuard {
  readonly #patterns = new Map<string, Pattern>();
  #spareSteps = SPARE_STEPS;
  #msLeft = TIME_LIMIT_MS;
  #assuming = true;
  #assumed: [RegExp, string][] = [];
  #answers: Map<RegExp, Map<string, boolean>> | undefined;

  /** Whether this check's time ran out. Every risky match then counts as failed. */
  get timedOut(): boolean {
    return this.#msLeft <= 0;
  }

  compile(source: string): Pattern {
    const pattern = this.#patterns.get(source) ?? this.#guarded(source);
    this.#patterns.set(source, pattern);
    return pattern;
  }

  /** What the task returns when every match that it asks for is answered truly. `forget` is called before a rerun. */
  settle<Result>(task: () => Result, forget: () => void): Result {
    for (let round = 0; ; round++) {
      this.#assuming = round < ASSUMING_ROUNDS;
      const result = task();
      if (this.#assumed.length === 0) return result;
      const assumed = this.#assumed.splice(0);
      this.#run(assumed);
      if (assumed.every(([regex, text]) => this.#answer(regex, text))) return result;
      forget();
    }
  }

  /** Readies it for the next check. */
  clear(): void {
    this.#spareSteps = SPARE_STEPS;
    this.#msLeft = TIME_LIMIT_MS;
    this.#answers = undefined;
    if (this.#assumed.length > 0) this.#assumed = [];
  }

  #guarded(source: string): Pattern {
    const regex = new RegExp(source, 'u');
    let bound: ((length: number) => number) | undefined;
    return {
      toString: () => String(regex),
      test: (text) => {
        bound ??= worstCase(source);
        const steps = bound(text.length);
        if (steps <= STEPS_PER_CHARACTER * (text.length + 1)) return isMatch(regex, text);
        if (steps > this.#spareSteps) return this.#risk(regex, text);
        this.#spareSteps -= steps;
        return isMatch(regex, text);
      },
    };
  }

  #risk(regex: RegExp, text: string): boolean {
    const known = this.#answer(regex, text);
    if (known !== undefined || this.timedOut) return known ?? false;
    if (this.#assuming) {
      this.#assumed.push([regex, text]);
      return true;
    }
    this.#run([[regex, text]]);
    return this.#answer(regex, text) ?? false;
  }

  #answer(regex: RegExp, text: string): boolean | undefined {
    return this.#answers?.get(regex)?.get(text);
  }

  #run(matches: [RegExp, string][]): void {
    this.#msLeft += EXTRA_MS.perTimer;
    for (const [, text] of matches) this.#msLeft += EXTRA_MS.perMatch + text.length * EXTRA_MS.perCharacter;
    const verdicts: boolean[] = [];
    // On a busy machine the timer can fire while processor time is left, and the work then goes on.
    while (verdicts.length < matches.length && !this.timedOut) {
      this.#msLeft -= runFor(this.#msLeft, () => {
        for (const [regex, text] of matches.slice(verdicts.length)) verdicts.push(isMatch(regex, text));
      });
    }
    this.#answers ??= new Map();
    for (const [index, [regex, text]] of matches.slice(0, verdicts.length).entries()) {
      const answers = this.#answers.get(regex) ?? new Map<string, boolean>();
      this.#answers.set(regex, answers.set(text, verdicts[index] === true));
    }
  }
}

/** The engine runs out of room on some patterns when a string has megabytes. That is no fault of the string's. */
function isMatch(regex: RegExp, text: string): boolean {
  try {
    return regex.test(text);
  } catch (error) {
    if (error instanceof RangeError && text.length > LONG_TEXT) return true;
    throw error;
  }
}
