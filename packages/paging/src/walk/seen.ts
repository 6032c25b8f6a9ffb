import { idPathOf } from '../item-id.ts';
import { at, isRecord, textOf } from '../values.ts';

/** An item as it was when it came, since the reader may change it: its id, or else the text of each of its fields. */
type Row = Map<string, string>;

/** How a page stands to those before it. */
export interface Overlap {
  /** The items that have not come before. */
  fresh: unknown[];
  /** It is an earlier page over again. */
  repeats: boolean;
  /** It shares no whole item with the latest page, but may be that page with a field changed. */
  resembles: 'no' | 'perhaps' | 'closely';
}

/**
 * Why items may come twice. `shift`: rows were added meanwhile. `spent`: that too, and all may have come already, since
 * some servers give the whole list unless a page is named. `restart`: the request may give the first page again.
 */
export type Leeway = 'none' | 'shift' | 'spent' | 'restart';

/** Remembers the first page and the latest two, which is where the items that come twice are. */
export class Seen {
  #pages: Row[][] = [];
  /** Fields that differ between two replies to one request. */
  readonly #changing = new Set<string>();
  #hasShifted = false;

  /** Compares a page with the remembered ones. */
  compare(items: unknown[], leeway: Leeway): Overlap {
    const rows = rowsOf(items);
    const keys = this.#keysOf(rows);
    const earlier = this.#pages.map((page) => this.#keysOf(page));
    const known = new Set(earlier.flat());
    const repeats = earlier.some((page) => page.length === keys.length && includesAll(page, keys));
    if (repeats) return { fresh: [], repeats, resembles: 'no' };

    const isOld = keys.map((key) => known.has(key));
    const old = isOld.filter(Boolean).length;
    const hasIds = rows[0]?.has(ID) === true;
    // Without ids, equal items are the same item only where a repeat is expected, and no page holds a value twice.
    const tellsApart = [keys, ...earlier].every(isDistinct);
    const isTelling = typeof items[0] !== 'number';
    const isAllOld = old === items.length && (leeway === 'spent' || (old > 1 && isTelling));
    const isExpected = isAllOld || (leeway === 'restart' ? isTelling || 2 * old > items.length : this.#hasShifted);
    const drops = leeway !== 'none' && tellsApart && (hasIds || isExpected);
    this.#hasShifted ||= drops && old > 0;
    return {
      fresh: drops ? items.filter((_, index) => !isOld[index]) : items,
      repeats,
      resembles: hasIds || old > 0 || !isRecord(items[0]) ? 'no' : this.#resemblance(rows),
    };
  }

  add(items: unknown[]): void {
    if (items.length === 0) return;
    const [first, ...later] = this.#pages;
    this.#pages = first ? [first, ...later.slice(-1), rowsOf(items)] : [rowsOf(items)];
  }

  /** Learns from two replies to one request which fields change by themselves. Says whether the rest tell items apart. */
  learn(one: unknown[], again: unknown[]): boolean {
    const [before, after] = [rowsOf(one), rowsOf(again)];
    for (const field of before[0]?.keys() ?? []) {
      if (!mostlyShare(columnOf(before, field), columnOf(after, field))) this.#changing.add(field);
    }
    const keys = this.#keysOf(before);
    return this.#changing.size === 0 || (isDistinct(keys) && !keys.includes(''));
  }

  #keysOf(rows: Row[]): string[] {
    return rows.map(
      (row) => row.get(ID) ?? [...row].flatMap((entry) => (this.#changing.has(entry[0]) ? [] : entry)).join('\0'),
    );
  }

  #resemblance(rows: Row[]): Overlap['resembles'] {
    const latest = this.#pages.at(-1) ?? [];
    const matches = (field: string): boolean => {
      const [mine, theirs] = [columnOf(rows, field), columnOf(latest, field)];
      return isDistinct(mine) && mostlyShare(mine, theirs);
    };
    if ([...(rows[0]?.keys() ?? [])].some(matches)) return 'closely';
    return rows.length === latest.length ? 'perhaps' : 'no';
  }
}

const ID = '\0id';
const MAX_DEPTH = 3;

function rowsOf(items: unknown[]): Row[] {
  const path = idPathOf(items);
  // A list of mixed types may number each type on its own.
  const ids = path ? items.map((item) => `${textOf(at(item, path))} ${textOf(typeOf(item))}`) : [];
  if (path && isDistinct(ids)) return ids.map((id) => new Map([[ID, id]]));
  return items.map((item) => new Map(leavesOf(item, '', 0)));
}

const typeOf = (item: unknown): unknown => isRecord(item) && (item.type ?? item.kind ?? item.object ?? item._index);

function leavesOf(value: unknown, name: string, depth: number): [string, string][] {
  if (!isRecord(value) || depth === MAX_DEPTH) return [[name, textOf(value)]];
  return Object.keys(value)
    .sort()
    .flatMap((key) => leavesOf(value[key], `${name}/${key}`, depth + 1));
}

const columnOf = (rows: Row[], field: string): string[] => rows.map((row) => row.get(field) ?? '');

const isDistinct = (values: string[]): boolean => new Set(values).size === values.length;

function mostlyShare(values: string[], others: string[]): boolean {
  const known = new Set(others);
  return 2 * values.filter((value) => known.has(value)).length > values.length;
}

/** Distinct items may come in any order. Of values that recur, only the same sequence is the same page. */
function includesAll(page: string[], keys: string[]): boolean {
  const known = new Set(page);
  return known.size === page.length && isDistinct(keys)
    ? keys.every((key) => known.has(key))
    : keys.every((key, index) => key === page[index]);
}
