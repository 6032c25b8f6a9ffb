/** The nodes that these lead to, themselves included. */
export function reach<Node>(starts: Iterable<Node>, next: (node: Node) => Iterable<Node>): Set<Node> {
  const reached = new Set(starts);
  for (const node of reached) for (const target of next(node)) reached.add(target);
  return reached;
}

interface Visit<Node> {
  node: Node;
  targets: Iterator<Node>;
  order: number;
  lowest: number;
}

/**
 * Numbers the nodes so that two have the same number when each leads to the other.
 * Tarjan's algorithm, with a stack of its own because chains of references can be deeper than the call stack.
 */
export function cycleGroups<Node>(nodes: Iterable<Node>, next: (node: Node) => Iterable<Node>): Map<Node, number> {
  const groups = new Map<Node, number>();
  const orders = new Map<Node, number>();
  const ungrouped: Node[] = [];
  const path: Visit<Node>[] = [];

  const enter = (node: Node): void => {
    path.push({ node, targets: next(node)[Symbol.iterator](), order: orders.size, lowest: orders.size });
    orders.set(node, orders.size);
    ungrouped.push(node);
  };
  const leave = ({ node, order, lowest }: Visit<Node>): void => {
    path.pop();
    const parent = path.at(-1);
    if (parent) parent.lowest = Math.min(parent.lowest, lowest);
    if (lowest === order) for (const member of ungrouped.splice(ungrouped.lastIndexOf(node))) groups.set(member, order);
  };

  for (const start of nodes) {
    if (!orders.has(start)) enter(start);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const step = visit.targets.next();
      if (step.done) leave(visit);
      else if (!orders.has(step.value)) enter(step.value);
      else if (!groups.has(step.value)) visit.lowest = Math.min(visit.lowest, orders.get(step.value) ?? 0);
    }
  }
  return groups;
}
