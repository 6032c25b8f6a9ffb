import { isBackreference, rangeOf, tokensOf } from './tokens.ts';

/** How many choices a backtracking engine has in part of a pattern. */
interface Choices {
  /** Repetitions that can stop at any point. */
  loops: number;
  /** Paths through the alternatives and optional parts. */
  ways: number;
}

/** An open group: its finished alternatives, the sequence being read, and the last atom, which a quantifier may follow. */
interface Group {
  finished: Choices;
  sequence: Choices;
  last: Choices;
}

const NONE: Choices = { loops: 0, ways: 1 };
const UNBOUNDED: Choices = { loops: 0, ways: Infinity };

/** Up to this many optional repeats count as alternatives, and more as a loop. */
const SHORT_RANGE = 8;
const LONG_COUNT = 256;

/**
 * Makes a function that bounds the steps of matching this pattern against text of some length.
 * The bound is often far too high, and infinite where a repeated part can itself match in several ways.
 */
export function worstCase(source: string): (length: number) => number {
  const { loops, ways } = choicesIn(source);
  // Without an anchor, the match is tried at every position.
  const freeLoops = source.startsWith('^') && !hasTopLevelAlternative(source) ? loops : loops + 1;
  return (length) => {
    let steps = ways;
    // The ways to share out the text among the loops.
    for (let loop = 1; loop <= freeLoops && Number.isFinite(steps); loop++) steps *= (length + loop) / loop;
    return steps;
  };
}

function hasTopLevelAlternative(source: string): boolean {
  let depth = 0;
  for (const token of tokensOf(source)) {
    if (token.startsWith('(')) depth++;
    else if (token === ')') depth--;
    else if (token === '|' && depth === 0) return true;
  }
  return false;
}

function choicesIn(source: string): Choices {
  const open = (): Group => ({ finished: { loops: 0, ways: 0 }, sequence: NONE, last: NONE });
  const outer: Group[] = [];
  let group = open();
  const tokens = tokensOf(source);
  for (const [index, token] of tokens.entries()) {
    const range = rangeOf(token);
    if (isBackreference(token)) return UNBOUNDED;
    if (range) group.last = repeated(group.last, range, tokens[index - 1] === ')');
    else if (token === '|') group = { ...open(), finished: total(group) };
    else if (token.startsWith('(')) {
      outer.push(group);
      group = open();
    } else if (token === ')') group = followedBy(outer.pop() ?? open(), total(group));
    else group = followedBy(group, NONE);
  }
  return total(group);
}

function followedBy({ finished, sequence, last }: Group, atom: Choices): Group {
  return { finished, sequence: { loops: sequence.loops + last.loops, ways: sequence.ways * last.ways }, last: atom };
}

function total(group: Group): Choices {
  const { finished, sequence } = followedBy(group, NONE);
  return { loops: Math.max(finished.loops, sequence.loops), ways: finished.ways + sequence.ways };
}

function repeated(atom: Choices, [min, max]: [number, number], isGroup: boolean): Choices {
  const hasChoices = atom.loops > 0 || atom.ways > 1;
  if (hasChoices && max > SHORT_RANGE) return UNBOUNDED;
  const body = hasChoices ? { loops: atom.loops * max, ways: atom.ways ** max } : NONE;
  // A fixed count offers no choice, but one that is long, or multiplies those inside a group, costs as much.
  const ways = body.ways * (isGroup ? Math.max(min, 1) : 1);
  if (max - min > SHORT_RANGE || min > LONG_COUNT) return { loops: body.loops + 1, ways };
  return { loops: body.loops, ways: ways * (max - min + 1) };
}
