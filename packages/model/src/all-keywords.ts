// This module holds on to the whole table, so it is an entry point of its own, which a modular bundle never imports.
import type { Check } from './checking/check.ts';
import * as table from './keywords/table.ts';
import type { Keyword } from './schema/keyword.ts';

const exported = Object.entries<Keyword | Check>(table);

/** Every keyword by its name, each behind those that it names in `after`. */
export const KEYWORDS: ReadonlyMap<string, Keyword> = inOrder(
  exported.flatMap(([, entry]) => ('name' in entry ? entry : [])),
);

/** Every check, by the name that it is exported under. */
export const CHECKS: ReadonlyMap<string, Check> = new Map(
  exported.flatMap(([name, entry]) => ('stage' in entry ? [[name, entry]] : [])),
);

function inOrder(keywords: Keyword[]): Map<string, Keyword> {
  const byName = new Map(keywords.map((keyword) => [keyword.name, keyword]));
  const ordered = new Map<string, Keyword>();
  const add = (name: string): void => {
    const keyword = byName.get(name);
    if (!keyword) throw new Error(`"after" names ${name}, which is not in the table of keywords`);
    if (ordered.has(name)) return;
    keyword.after?.forEach(add);
    ordered.set(name, keyword);
  };
  // Bundlers list a module's exports in different orders.
  [...byName.keys()].sort().forEach(add);
  return ordered;
}
