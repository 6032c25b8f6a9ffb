/** The vertices that these lead to, themselves included. */
export function reachable<Vertex>(starts: Iterable<Vertex>, successors: Successors<Vertex>): Set<Vertex> {
  const reached = new Set(starts);
  for (const vertex of reached) for (const next of successors(vertex)) reached.add(next);
  return reached;
}

/** The groups of vertices that lie on a cycle together. A vertex that leads to itself is such a group. */
export function cyclesIn<Vertex>(vertices: Iterable<Vertex>, successors: Successors<Vertex>): Vertex[][] {
  // Most vertices lead nowhere, and need no search.
  const edges = new Map<Vertex, readonly Vertex[]>();
  for (const vertex of vertices) {
    const next = successors(vertex);
    if (next.length > 0) edges.set(vertex, next);
  }
  if (edges.size === 0) return [];
  return stronglyConnected(edges.keys(), (vertex) => edges.get(vertex) ?? []).filter(
    (group) => group.length > 1 || group.some((vertex) => edges.get(vertex)?.includes(vertex)),
  );
}

/** Gives the vertices that one has an edge to. */
type Successors<Vertex> = (vertex: Vertex) => readonly Vertex[];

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
export function stronglyConnected<Vertex>(starts: Iterable<Vertex>, successors: Successors<Vertex>): Vertex[][] {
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
