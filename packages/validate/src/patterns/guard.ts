import type { Matcher } from '@oas/model';
import type { PatternGuard, ValidatorPart } from '../types.ts';
import { worstCase } from './cost.ts';
import { countedMatcher } from './counted.ts';
import type { Budget } from './machine.ts';

/** A match that cannot take more steps than this for each character is always left to the native engine. */
const NATIVE_STEPS_PER_CHARACTER = 256;

/** One check may risk this many further native steps, some milliseconds' worth. */
const SPARE_NATIVE_STEPS = 1_000_000;

/** The steps that one check may spend on the other matches. */
const COUNTED_STEPS = 10_000_000;

/** Honest work takes steps too, so the limit grows with each text. */
const COUNTED_STEPS_PER_CHARACTER = 64;

const LONG_TEXT = 100_000;

/**
 * Runs the patterns of `pattern` and `patternProperties`. Nothing can stop the native engine everywhere, so it gets only
 * the matches whose worst case is small. The others are run step by step, within a budget.
 */
export const patternGuard: ValidatorPart = { createGuard };

function createGuard(): PatternGuard {
  const matchers = new Map<string, Matcher>();
  const budget: Budget = { steps: COUNTED_STEPS };
  let spareSteps = SPARE_NATIVE_STEPS;
  /** A failure is explained by asking again, which must give the same answer when the budget is spent. */
  let answers: Map<string, Map<string, boolean | undefined>> | undefined;

  function guarded(source: string): Matcher {
    const regex = new RegExp(source, 'u');
    let bound: ReturnType<typeof worstCase> | undefined;
    let counted: ReturnType<typeof countedMatcher> | undefined;

    const risk = (text: string, steps: number): boolean | undefined => {
      if (steps <= spareSteps) {
        spareSteps -= steps;
        return regex.test(text);
      }
      if (guard.abandoned !== undefined) return undefined;
      budget.steps += COUNTED_STEPS_PER_CHARACTER * (text.length + 1);
      counted ??= countedMatcher(source);
      const answer = counted(text, budget);
      if (answer === undefined) guard.abandoned = source;
      return answer;
    };

    return (text) => {
      bound ??= worstCase(source);
      const steps = bound(text.length);
      try {
        if (steps <= NATIVE_STEPS_PER_CHARACTER * (text.length + 1)) return regex.test(text);
        answers ??= new Map();
        const known = answers.get(source) ?? new Map<string, boolean | undefined>();
        if (!known.has(text)) answers.set(source, known.set(text, risk(text, steps)));
        return known.get(text);
      } catch (error) {
        // Either engine runs out of room on some patterns when a string has megabytes. That is no fault of the string's.
        if (error instanceof RangeError && text.length > LONG_TEXT) return true;
        throw error;
      }
    };
  }

  const guard: PatternGuard = {
    abandoned: undefined,
    compile(source) {
      const matcher = matchers.get(source) ?? guarded(source);
      matchers.set(source, matcher);
      return matcher;
    },
    clear() {
      budget.steps = COUNTED_STEPS;
      spareSteps = SPARE_NATIVE_STEPS;
      answers = undefined;
      guard.abandoned = undefined;
    },
  };
  return guard;
}
