import { type Position, pointerKeys, positionsAt } from '@oas/core';

/** The pointers that are being looked for, as a tree of keys. A search fills in the offsets that it finds. */
export interface Wanted {
  offset?: number;
  children: Map<string, Wanted>;
}

/** Finds many pointers in one search. One that is not in the text gets the position of the nearest above it. */
export function findPositions(text: string, pointers: readonly string[], search: (root: Wanted) => void): Position[] {
  const root: Wanted = { children: new Map() };
  const trails = pointers.map((pointer) => {
    let node = root;
    return pointerKeys(pointer).map((key) => {
      const child: Wanted = node.children.get(key) ?? { children: new Map() };
      node.children.set(key, child);
      node = child;
      return child;
    });
  });
  search(root);
  return positionsAt(
    text,
    trails.map((trail) => trail.findLast(({ offset }) => offset !== undefined)?.offset ?? 0),
  );
}
