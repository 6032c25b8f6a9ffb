import { getOrSet } from '@oas/core';
import type { Matcher } from '@oas/model';
import type { PatternGuard, ValidatorPart } from '../types.ts';
import { Automaton } from './automaton.ts';
import { backtrack } from './backtrack.ts';
import { parsePattern } from './graph.ts';
import type { Budget } from './reading.ts';

/** What each text may spend. An automaton spends steps only on states that it has not cached. */
const STEPS_PER_CHARACTER = 32;

/** What all the texts of one check may spend beyond that, a second or two. */
const SPARE_STEPS = 2_000_000;

/**
 * Runs the patterns of `pattern` and `patternProperties`. The native engine can take exponential time, cannot be stopped
 * everywhere, and fails on long texts in a different way on each platform. So it never gets a whole pattern.
 */
export const patternGuard: ValidatorPart = { createGuard };

function createGuard(): PatternGuard {
  const matchers = new Map<string, Matcher>();
  let spare = SPARE_STEPS;
  /** The answers that took spare steps. A failure is explained by asking again, which must give the same answer. */
  let costly: Map<string, Map<string, boolean | undefined>> | undefined;

  function guarded(source: string): Matcher {
    let engine: ReturnType<typeof engineFor> | undefined;
    return (text) => {
      const answers = costly?.get(source);
      if (answers?.has(text)) return answers.get(text);
      engine ??= engineFor(source);
      const budget = { steps: spare + STEPS_PER_CHARACTER * (text.length + 1) };
      const isMatch = engine(text, budget);
      if (budget.steps >= spare) return isMatch;

      spare = Math.max(budget.steps, 0);
      const answer = budget.steps < 0 ? undefined : isMatch;
      if (answer === undefined) guard.abandoned ??= source;
      costly ??= new Map();
      getOrSet(costly, source, () => new Map()).set(text, answer);
      return answer;
    };
  }

  const guard: PatternGuard = {
    abandoned: undefined,
    // The parser takes only valid patterns, so the native one has its say first.
    compile: (source) => getOrSet(matchers, source, () => new RegExp(source, 'u') && guarded(source)),
    clear() {
      spare = SPARE_STEPS;
      costly = undefined;
      guard.abandoned = undefined;
    },
  };
  return guard;
}

function engineFor(source: string): (text: string, budget: Budget) => boolean {
  const pattern = parsePattern(source);
  if (pattern.hasBackreference) return (text, budget) => backtrack(pattern, text, budget);
  // `.{1,65536}` is `.+` to a shorter text, and then needs two states, not one for each character.
  const automata = [...new Set(pattern.maxima).add(Infinity)].map((longest) => new Automaton(pattern, longest));
  return (text, budget) => automata.find(({ longest }) => longest >= text.length)?.scan({ text, budget }) === true;
}
