import { expect, test } from 'vitest';
import { cyclesIn, reachable, stronglyConnected } from '../src/index.ts';

const EDGES = { a: ['b'], b: ['c', 'd'], c: ['b'], d: [], e: ['e', 'a'] };
const next = (vertex) => EDGES[vertex];
const sorted = (groups) => groups.map((group) => group.toSorted());

test('what a vertex leads to includes itself', () => {
  expect([...reachable(['c'], next)].sort()).toEqual(['b', 'c', 'd']);
});

test('each group comes after all that it leads to', () => {
  expect(sorted(stronglyConnected(['e'], next))).toEqual([['d'], ['b', 'c'], ['a'], ['e']]);
});

test('a lone vertex is a cycle only if it leads to itself', () => {
  expect(sorted(cyclesIn(Object.keys(EDGES), next))).toEqual([['b', 'c'], ['e']]);
});

test('a cycle may be longer than the stack', () => {
  const ring = Array.from({ length: 50_000 }, (_, index) => index);
  expect(cyclesIn(ring, (index) => [(index + 1) % ring.length]).map(({ length }) => length)).toEqual([ring.length]);
});
