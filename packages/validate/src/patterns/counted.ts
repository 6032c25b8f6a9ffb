// ECMA-262, section 22.2.2. Only the backtracking is ours: the native engine says what each atom matches.
import { type Budget, Machine, type Step } from './machine.ts';
import { isBackreference, rangeOf, tokensOf } from './tokens.ts';

/** A part of a pattern: given what follows it, its first step. */
type Piece = (next: Step) => Step;

/** Where a part of a pattern stands. */
interface Context {
  /** In a lookbehind, which is matched from right to left. */
  backward: boolean;
  /** The modifier groups around it, such as `(?i:`. */
  modifiers: string[];
}

const END: Step = () => true;

/** Makes a function that matches as `RegExp.test` with the flag `u` does, or gives up when its budget is spent. */
export function countedMatcher(source: string): (text: string, budget: Budget) => boolean | undefined {
  const pattern = parse(tokensOf(source))(END);
  const search: Step = (machine) => {
    const { text, at } = machine;
    if (at < text.length) machine.offer(search, at + widthAt(text, at));
    return pattern;
  };
  return (text, budget) => {
    const isMatch = new Machine(text, budget).run(search);
    return budget.steps < 0 ? undefined : isMatch;
  };
}

const widthAt = (text: string, at: number): number => ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);

function parse(tokens: string[]): Piece {
  const keepsGroups = tokens.some(isBackreference);
  /** Each group has two registers, for where it starts and ends. */
  const groups: { name: string | undefined; register: number }[] = [];
  let registers = -2;
  let index = 0;

  function alternatives(context: Context): Piece {
    const branches: Piece[][] = [];
    do {
      const terms: Piece[] = [];
      while (index < tokens.length && tokens[index] !== '|' && tokens[index] !== ')') terms.push(term(context));
      branches.push(context.backward ? terms : terms.reverse());
    } while (tokens[index++] === '|');
    return (next) =>
      branches
        .map((terms) => terms.reduce((after, piece) => piece(after), next))
        .reduceRight((others, first) => (machine) => {
          machine.offer(others);
          return first;
        });
  }

  function term(context: Context): Piece {
    const token = tokens[index++] ?? '';
    const groupsBefore = groups.length;
    const atom = context.modifiers.reduceRight((inner, opening) => `${opening}${inner})`, token);
    let body: Piece | undefined;
    if (token.startsWith('(')) body = group(token, context);
    else if (isBackreference(token)) body = backreference(token, context);

    const quantifier = tokens[index] ?? '';
    const range = rangeOf(quantifier);
    if (!range) return body ?? native(atom, context);
    index++;
    registers += 2;
    const isLazy = quantifier.length > 1 && quantifier.endsWith('?');
    if (!body && !isLazy && !context.backward) return greedyRun(atom, range, registers);
    const inside = groups.slice(groupsBefore).map(({ register }) => register);
    return loop(body ?? native(atom, context), range, isLazy, registers, inside);
  }

  function group(opening: string, context: Context): Piece {
    if (/[=!]$/.test(opening)) {
      return lookaround(alternatives({ ...context, backward: opening.includes('<') })(END), opening.endsWith('='));
    }
    if (opening.endsWith(':')) return alternatives({ ...context, modifiers: [...context.modifiers, opening] });
    if (!keepsGroups) return alternatives(context);
    registers += 2;
    const register = registers;
    groups.push({ name: opening.slice(3, -1), register });
    return mark(alternatives(context), register);
  }

  function backreference(token: string, { backward }: Context): Piece {
    return (next) => {
      const named = groups.filter(({ name }, at) => token === `\\${at + 1}` || token === `\\k<${name}>`);
      return (machine) => {
        const { text, at } = machine;
        // A group that has not matched stands for no text.
        const closed = named.find(({ register }) => machine.get(register + 1) >= 0);
        const earlier = closed ? text.substring(machine.get(closed.register), machine.get(closed.register + 1)) : '';
        machine.budget.steps -= earlier.length >> 4;
        machine.at += backward ? -earlier.length : earlier.length;
        return (backward ? text.endsWith(earlier, at) : text.startsWith(earlier, at)) ? next : undefined;
      };
    };
  }

  return alternatives({ backward: false, modifiers: [] });
}

/** Moves past what a sticky expression matches here, if it does. */
function advance(machine: Machine, regex: RegExp): boolean {
  regex.lastIndex = machine.at;
  if (!regex.test(machine.text)) return false;
  machine.budget.steps -= (regex.lastIndex - machine.at) >> 4;
  machine.at = regex.lastIndex;
  return true;
}

/** One character, or an assertion such as `^`. */
function native(atom: string, { backward }: Context): Piece {
  const regex = new RegExp(backward ? `(?<=(${atom}))` : atom, 'uy');
  if (!backward) return (next) => (machine) => (advance(machine, regex) ? next : undefined);
  return (next) => (machine) => {
    regex.lastIndex = machine.at;
    const match = regex.exec(machine.text);
    machine.at -= match?.[1]?.length ?? 0;
    return match ? next : undefined;
  };
}

/** The usual loop, over one character: it takes all that it can at once, and gives them back one by one. */
function greedyRun(atom: string, [min, max]: [number, number], floor: number): Piece {
  const run = new RegExp(`${atom}{0,${Number.isFinite(max) ? max - min : ''}}`, 'uy');
  const least = new RegExp(`${atom}{${min}}`, 'uy');
  return (next) => {
    const giveBack: Step = (machine) => {
      const { text, at } = machine;
      if (at > machine.get(floor)) machine.offer(giveBack, at - widthAt(text, at - 2));
      return next;
    };
    return (machine) => {
      machine.budget.steps -= Math.min(min, machine.text.length) >> 4;
      if (!advance(machine, least)) return undefined;
      machine.set(floor, machine.at);
      advance(machine, run);
      return giveBack;
    };
  };
}

/** Any other loop. Each round forgets what the groups `inside` matched, and an optional round must not be empty. */
function loop(body: Piece, [min, max]: [number, number], isLazy: boolean, count: number, inside: number[]): Piece {
  const start = count + 1;
  return (next) => {
    const decide: Step = (machine) => {
      if (machine.get(count) < min) return enter;
      if (machine.get(count) >= max) return next;
      machine.offer(isLazy ? enter : next);
      return isLazy ? next : enter;
    };
    const round = body((machine) =>
      machine.at === machine.get(start) && machine.get(count) > min ? undefined : decide,
    );
    const enter: Step = (machine) => {
      // With no maximum, the count stops just past the minimum, which keeps the trail short.
      if (machine.get(count) <= min || Number.isFinite(max)) machine.set(count, machine.get(count) + 1);
      machine.set(start, machine.at);
      for (const register of inside) machine.set(register + 1, -1);
      return round;
    };
    return (machine) => {
      machine.set(count, 0);
      return decide;
    };
  };
}

/** A group that a backreference may repeat. */
function mark(body: Piece, register: number): Piece {
  const note =
    (which: number, next: Step): Step =>
    (machine) => {
      machine.set(which, machine.at);
      return next;
    };
  return (next) => note(register, body(note(register + 1, next)));
}

function lookaround(body: Step, wanted: boolean): Piece {
  return (next) => (machine) => {
    const { at } = machine;
    const isMatch = machine.run(body);
    machine.at = at;
    return isMatch === wanted ? next : undefined;
  };
}
