// ECMA-262, section 22.2.2, for patterns with a backreference, which no automaton can match.
import type { Graph, Node, Repeat } from './graph.ts';
import { type Budget, codePointFrom, matchesAt, strideOf } from './reading.ts';

/** The positions at which groups started and ended. */
type Marks = (number | undefined)[];

/** One way through a pattern. */
interface Thread {
  node: Node;
  at: number;
  marks: Marks;
  /** The innermost loop around it: the rounds begun, and where the last began. */
  loop: { count: number; from: number; outer: Thread['loop'] } | undefined;
}

/** The most ways that may wait to be tried, about 100 MB. */
const MAX_PENDING = 1_000_000;

/** Whether a graph matches anywhere in the text. */
export function backtrack(pattern: Graph, text: string, budget: Budget): boolean {
  /** The marks of the first match from this position, if there is one. */
  function match({ start, backward }: Graph, from: number, marks: Marks): Marks | undefined {
    const pending: Thread[] = [{ node: start, at: from, marks, loop: undefined }];
    for (let thread = pending.pop(); thread && budget.steps-- >= 0; thread = pending.pop()) {
      if (thread.node.kind === 'end') return thread.marks;
      for (const next of successors(thread, backward).reverse()) pending.push(next);
      if (pending.length > MAX_PENDING) budget.steps = -1;
    }
    return undefined;
  }

  /** Where a thread can go next, in order of preference. */
  function successors(thread: Thread, backward: boolean): Thread[] {
    const { node, at, marks, loop } = thread;
    if (node.kind === 'end') return [];
    if (node.kind === 'fork') return node.ways.map((way) => ({ ...thread, node: way }));
    if (node.kind === 'repeat') return repeat(thread, node);
    const next = { ...thread, node: node.next };
    if (node.kind === 'loop') next.loop = { count: 0, from: at, outer: loop };
    else if (node.kind === 'mark') next.marks = Object.assign([...marks], { [node.mark]: at });
    else if (node.kind === 'character') {
      if (at === (backward ? 0 : text.length)) return [];
      next.at += strideOf(codePointFrom(text, at, backward), backward);
      if (!matchesAt(node.regex, text, Math.min(at, next.at))) return [];
    } else if (node.kind === 'backreference') {
      // A group that has not matched stands for no text.
      const mark = node.marks.find((each) => marks[each + 1] !== undefined);
      const earlier = mark === undefined ? '' : text.substring(marks[mark] ?? 0, marks[mark + 1]);
      budget.steps -= earlier.length >> 6;
      if (!(backward ? text.endsWith(earlier, at) : text.startsWith(earlier, at))) return [];
      next.at += backward ? -earlier.length : earlier.length;
    } else if ('graph' in node.condition) {
      const found = match(node.condition.graph, at, marks);
      if (Boolean(found) !== node.condition.wanted) return [];
      next.marks = found ?? marks;
    } else if (!matchesAt(node.condition.regex, text, at)) return [];
    return [next];
  }

  for (let at = 0; at <= text.length && budget.steps >= 0; at += strideOf(codePointFrom(text, at, false), false))
    if (match(pattern, at, [])) return true;
  return false;
}

function repeat({ at, marks, loop }: Thread, node: Repeat): Thread[] {
  const { count = 0, from, outer } = loop ?? {};
  // An optional round must not be empty.
  if (count > node.min && at === from) return [];
  const kept =
    node.marks.length > 0 ? marks.map((each, mark) => (node.marks.includes(mark - 1) ? undefined : each)) : marks;
  const again = { node: node.body, at, marks: kept, loop: { count: count + 1, from: at, outer } };
  const onward = { node: node.next, at, marks, loop: outer };
  if (count < node.min) return [again];
  if (count >= node.max) return [onward];
  return node.isLazy ? [onward, again] : [again, onward];
}
