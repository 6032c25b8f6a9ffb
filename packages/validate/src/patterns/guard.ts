import { createContext, Script } from 'node:vm';
import { isObject } from '@oas/model';
import { worstCase } from './cost.ts';

/** The time that one check may spend on matches whose cost has no fair bound. */
const PATTERN_TIME_LIMIT_MS = 250;

/** Many honest strings take time to match too, so each extends the limit a little. */
const FREE_MS_PER_MATCH = 0.01;

/** A match that cannot take more steps than this for each character is always run at once. */
const STEPS_PER_CHARACTER = 256;

/** One check may risk this many further steps, some milliseconds' worth, before it starts to time its matches. */
const SPARE_STEPS = 1_000_000;

/** A compiled pattern, as ajv takes it. */
export interface Pattern {
  test(text: string): boolean;
  toString(): string;
}

/**
 * Runs patterns on the native engine, where they keep their exact meaning, and stops those that backtrack too long.
 * Timing a match costs far more than most matches do. So risky ones are first taken to succeed and are then run
 * together, under one timer, by {@link settle}. Only if one fails is each new one timed alone.
 */
export class PatternGuard {
  /** Whether this check's time ran out. Every risky match then counts as failed. */
  timedOut = false;
  readonly #patterns = new Map<string, Pattern>();
  #spareSteps = SPARE_STEPS;
  #spentMs = 0;
  #assuming = true;
  #assumed: [RegExp, string][] = [];
  #answers: Map<RegExp, Map<string, boolean>> | undefined;

  compile(source: string): Pattern {
    const pattern = this.#patterns.get(source) ?? this.#guarded(source);
    this.#patterns.set(source, pattern);
    return pattern;
  }

  /** What the task returns when every match that it asks for is answered truly. `forget` is called before a rerun. */
  settle<Result>(task: () => Result, forget: () => void): Result {
    this.#assuming = true;
    const result = task();
    if (this.#assumed.length === 0) return result;
    const assumed = this.#assumed.splice(0);
    this.#run(assumed);
    if (assumed.every(([regex, text]) => this.#answer(regex, text))) return result;
    this.#assuming = false;
    forget();
    return task();
  }

  /** Readies it for the next check. */
  clear(): void {
    this.timedOut = false;
    this.#spareSteps = SPARE_STEPS;
    this.#spentMs = 0;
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
        if (steps <= STEPS_PER_CHARACTER * (text.length + 1)) return regex.test(text);
        if (steps > this.#spareSteps) return this.#risk(regex, text);
        this.#spareSteps -= steps;
        return regex.test(text);
      },
    };
  }

  #risk(regex: RegExp, text: string): boolean {
    const known = this.#answer(regex, text);
    if (known !== undefined) return known;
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
    if (this.timedOut) return;
    const verdicts: boolean[] = [];
    this.#spentMs -= matches.length * FREE_MS_PER_MATCH;
    this.timedOut = !finishesWithin(PATTERN_TIME_LIMIT_MS - this.#spentMs, () => {
      const start = performance.now();
      for (const [regex, text] of matches) verdicts.push(regex.test(text));
      this.#spentMs += performance.now() - start;
    });
    this.#answers ??= new Map();
    for (const [index, [regex, text]] of matches.slice(0, verdicts.length).entries()) {
      const answers = this.#answers.get(regex) ?? new Map<string, boolean>();
      this.#answers.set(regex, answers.set(text, verdicts[index] === true));
    }
  }
}

let timer: { script: Script; sandbox: { task?: () => void } } | undefined;

/** A script's timeout is the one way to interrupt a running match without another thread of our own. */
function finishesWithin(ms: number, task: () => void): boolean {
  if (ms <= 0) return false;
  timer ??= { script: new Script('task()'), sandbox: createContext({}) };
  timer.sandbox.task = task;
  try {
    timer.script.runInContext(timer.sandbox, { timeout: Math.ceil(ms) });
    return true;
  } catch (error) {
    if (isObject(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  } finally {
    timer.sandbox.task = undefined;
  }
}
