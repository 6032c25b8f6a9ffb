interface Visit<Vertex> {
  edges: Iterator<Vertex>;
  /** Its place on the stack of vertices that have no group yet. */
  position: number;
  /** The lowest such place that it reaches. */
  lowest: number;
}

const GROUPED = Number.POSITIVE_INFINITY;

/**
 * The strongly connected groups of a graph, each after all that it leads to.
 * This is Tarjan's algorithm without recursion, since a chain of definitions can be longer than the stack.
 */
export function stronglyConnected<Vertex>(
  starts: Iterable<Vertex>,
  successors: (vertex: Vertex) => Iterable<Vertex>,
): Vertex[][] {
  const groups: Vertex[][] = [];
  const positions = new Map<Vertex, number>();
  const open: Vertex[] = [];
  const path: Visit<Vertex>[] = [];
  const enter = (vertex: Vertex): void => {
    const position = open.push(vertex) - 1;
    positions.set(vertex, position);
    path.push({ edges: successors(vertex)[Symbol.iterator](), position, lowest: position });
  };

  for (const start of starts) {
    if (!positions.has(start)) enter(start);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const edge = visit.edges.next();
      if (!edge.done) {
        const position = positions.get(edge.value);
        if (position === undefined) enter(edge.value);
        else visit.lowest = Math.min(visit.lowest, position);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
      if (visit.lowest < visit.position) continue;
      const group = open.splice(visit.position);
      for (const vertex of group) positions.set(vertex, GROUPED);
      groups.push(group);
    }
  }
  return groups;
}
