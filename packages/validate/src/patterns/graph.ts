// ECMA-262, section 22.2. Only the structure of a pattern is ours: the native engine says what each atom matches.

/** A point in a pattern. */
export type Node =
  | { kind: 'end' }
  | { kind: 'character'; id: number; regex: RegExp; next: Node }
  | { kind: 'assertion'; condition: Condition; next: Node }
  | { kind: 'fork'; ways: Node[] }
  /** Enters a loop, which comes back to its `Repeat` after each round. */
  | { kind: 'loop'; next: Repeat }
  | Repeat
  /** Group number `n` starts and ends at the marks `2n` and `2n + 1`. */
  | { kind: 'mark'; mark: number; next: Node }
  | { kind: 'backreference'; marks: number[]; next: Node };

/** The choice between another round of a loop and what follows it. */
export interface Repeat {
  kind: 'repeat';
  id: number;
  min: number;
  max: number;
  isLazy: boolean;
  /** The marks of the groups in the body, which each round forgets. */
  marks: number[];
  body: Node;
  next: Node;
}

/** A pattern, or the inside of a lookaround, and the direction in which it reads the text. */
export interface Graph {
  start: Node;
  backward: boolean;
}

/** What holds at some positions. An edge, `^` or `$`, holds at no position inside the text. */
export type Condition = { isEdge: boolean; regex: RegExp } | { isEdge: false; graph: Graph; wanted: boolean };

/** A parsed pattern. */
export interface Pattern extends Graph {
  hasBackreference: boolean;
  /** The `max` of each loop, lowest first. */
  maxima: number[];
}

/** A part of a pattern: given what follows it, its first node. */
type Piece = (next: Node) => Node;

const TOKEN =
  /\[(?:\\.|[^\]\\])*\]|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\(?:[pPu]\{[^}]*\}|u\w{4}|x\w\w|c\w|k<[^>]*>|\d+|.)|\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?|(?:[*+?]|\{\d+,?\d*\})\??|./gsu;

const END: Node = { kind: 'end' };

const isBackreference = (token: string): boolean => /^\\[1-9k]/.test(token);

/** How often a quantifier repeats, if the token is one. */
function rangeOf(token: string): { min: number; max: number } | undefined {
  const [, sign, least, comma, most] = /^(?:([*+?])|\{(\d+)(,?)(\d*)\})/.exec(token) ?? [];
  if (sign) return { min: sign === '+' ? 1 : 0, max: sign === '?' ? 1 : Infinity };
  return least ? { min: Number(least), max: Number(comma ? most || Infinity : least) } : undefined;
}

/** Parses a pattern that is valid with the flag `u`. */
export function parsePattern(source: string): Pattern {
  const tokens: string[] = source.match(TOKEN) ?? [];
  const hasBackreference = tokens.some(isBackreference);
  const groups: { name: string; mark: number }[] = [];
  const maxima: number[] = [];
  let index = 0;

  /** `modifiers` are the openings of the groups around it such as `(?i:`. */
  function alternatives(backward: boolean, modifiers: string[]): Piece {
    const branches: Piece[][] = [];
    do {
      const terms: Piece[] = [];
      while (!['|', ')', undefined].includes(tokens[index])) terms.push(term(backward, modifiers));
      branches.push(backward ? terms : terms.reverse());
    } while (tokens[index++] === '|');
    return (next) => ({ kind: 'fork', ways: branches.map((terms) => terms.reduce((to, piece) => piece(to), next)) });
  }

  function term(backward: boolean, modifiers: string[]): Piece {
    const groupsBefore = groups.length;
    const body = tokens[index]?.startsWith('(') ? group(backward, modifiers) : atom(modifiers);
    const range = rangeOf(tokens[index] ?? '');
    if (!range) return body;
    const id = index++;
    const isLazy = /.\?$/.test(tokens[id] ?? '');
    const marks = groups.slice(groupsBefore).map(({ mark }) => mark);
    maxima.push(range.max);
    return (next) => {
      const repeat: Repeat = { kind: 'repeat', id, ...range, isLazy, marks, body: END, next };
      repeat.body = body(repeat);
      return { kind: 'loop', next: repeat };
    };
  }

  function atom(modifiers: string[]): Piece {
    const id = index++;
    const token = tokens[id] ?? '';
    if (isBackreference(token)) {
      const isMeant = ({ name }: { name: string }, at: number) => token === `\\${at + 1}` || token === `\\k<${name}>`;
      return (next) => ({ kind: 'backreference', marks: groups.filter(isMeant).map(({ mark }) => mark), next });
    }
    const regex = new RegExp(modifiers.join('') + token + ')'.repeat(modifiers.length), 'uy');
    if (!/^(?:[$^]|\\[bB])$/.test(token)) return (next) => ({ kind: 'character', id, regex, next });
    return (next) => ({ kind: 'assertion', condition: { isEdge: regex.source.length === 1, regex }, next });
  }

  function group(backward: boolean, modifiers: string[]): Piece {
    const opening = tokens[index++] ?? '';
    if (/[=!]$/.test(opening)) {
      // Backtracking reads away from the position. An automaton reads towards it, and so finds all positions in one pass.
      const isBackward = opening.includes('<') === hasBackreference;
      const inside = alternatives(isBackward, modifiers);
      return (next) => {
        const graph = { start: inside(END), backward: isBackward };
        return { kind: 'assertion', condition: { isEdge: false, graph, wanted: opening.endsWith('=') }, next };
      };
    }
    if (/[a-z-]:$/.test(opening)) return alternatives(backward, [...modifiers, opening]);
    if (opening === '(?:' || !hasBackreference) return alternatives(backward, modifiers);
    const mark = groups.length * 2;
    groups.push({ name: opening.slice(3, -1), mark });
    const inside = alternatives(backward, modifiers);
    return (next) => ({ kind: 'mark', mark, next: inside({ kind: 'mark', mark: mark + 1, next }) });
  }

  const start = alternatives(false, [])(END);
  return { start, backward: false, hasBackreference, maxima: maxima.sort((a, b) => a - b) };
}
