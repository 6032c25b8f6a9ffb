import type { Action, AuthPlan, SecurityScheme } from '@oas/model';

/** The schemes of a plan, by name. */
export type Schemes = AuthPlan['schemes'];

/** The schemes, the most used first; on a tie a header comes before a query, then the document's order counts. */
export function byUse(schemes: Schemes, actions: readonly Action[]): [string, SecurityScheme][] {
  const uses = new Map<string, number>();
  for (const { security } of actions) {
    if (!security) continue;
    for (const name of new Set(security.flatMap(Object.keys))) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return Object.entries(schemes).sort(
    ([nameA, a], [nameB, b]) => (uses.get(nameB) ?? 0) - (uses.get(nameA) ?? 0) || placeRank(a) - placeRank(b),
  );
}

const placeRank = (scheme: SecurityScheme): number => ['header', 'query', 'cookie'].indexOf(scheme.in ?? 'header');
