import { isRecord } from '../values.ts';
import { Print, type Row } from './print.ts';

/** How a page stands to those before it. */
export interface Overlap {
  print: Print;
  /** The items that have not come before. */
  fresh: unknown[];
  /** It is an earlier page over again. */
  repeats: boolean;
  /** Whether it shares no whole item with the latest page, but may be that page with a field changed. */
  resembles(): 'no' | 'perhaps' | 'closely';
}

/**
 * Why items may come twice. `shift`: rows were added meanwhile. `spent`: that too, and all may have come already, since
 * some servers give the whole list unless a page is named. `restart`: the request may give the first page again.
 */
export type Leeway = 'none' | 'shift' | 'spent' | 'restart';

/** Remembers the first page and the latest two, which is where the items that come twice are. */
export class Seen {
  #pages: Print[] = [];
  /** Fields that differ between two replies to one request, once that has been looked into. */
  #changing: Set<string> | undefined;
  #hasShifted = false;

  constructor(first: unknown[]) {
    this.add(new Print(first));
  }

  /** Compares a page with the remembered ones. */
  compare(items: unknown[], leeway: Leeway): Overlap {
    const earlier = this.#pages;
    const print = this.#changing ? new Print(items).ignore(this.#changing) : new Print(items);
    if (earlier.some((page) => page.equals(print))) return { print, fresh: [], repeats: true, resembles: () => 'no' };

    const unseen = items.filter((_, index) => !earlier.some(({ known }) => known.has(print.keys[index] ?? '')));
    const old = items.length - unseen.length;
    // Without ids, equal items are the same item only where a repeat is expected, and no page holds a value twice.
    const isTelling = typeof items[0] !== 'number';
    const isAllOld = unseen.length === 0 && (leeway === 'spent' || (old > 1 && isTelling));
    const isExpected = isAllOld || (leeway === 'restart' ? isTelling || 2 * old > items.length : this.#hasShifted);
    const tellsApart = [print, ...earlier].every(({ isDistinct }) => isDistinct);
    const drops = leeway !== 'none' && tellsApart && (print.hasIds || isExpected);
    this.#hasShifted ||= drops && old > 0;
    const mayResemble = !print.hasIds && old === 0 && isRecord(items[0]);
    const resembles = () => (mayResemble ? resemblance(print.rows, earlier.at(-1)?.rows ?? []) : 'no');
    return { print, fresh: drops ? unseen : items, repeats: false, resembles };
  }

  add(print: Print): void {
    if (print.keys.length === 0) return;
    const [first, ...later] = this.#pages;
    this.#pages = first ? [first, ...later.slice(-1), print] : [print];
  }

  /** Learns from two replies to one request which fields change by themselves. Says whether the rest tell items apart. */
  learn(one: Print, again: unknown[]): boolean {
    const { rows } = new Print(again);
    const changing = new Set(fieldsOf(one.rows).filter((field) => !mostlyShare(field, one.rows, rows)));
    this.#changing = changing;
    for (const page of [one, ...this.#pages]) page.ignore(changing);
    return changing.size === 0 || (one.isDistinct && !one.known.has(''));
  }
}

function resemblance(rows: Row[], latest: Row[]): 'no' | 'perhaps' | 'closely' {
  const isShared = (field: string): boolean =>
    new Set(columnOf(rows, field)).size === rows.length && mostlyShare(field, rows, latest);
  if (fieldsOf(rows).some(isShared)) return 'closely';
  return rows.length === latest.length ? 'perhaps' : 'no';
}

const fieldsOf = ([row]: Row[]): string[] => [...(row?.keys() ?? [])];

const columnOf = (rows: Row[], field: string): string[] => rows.map((row) => row.get(field) ?? '');

/** Whether most rows have a value in this field that one of the others has too. */
function mostlyShare(field: string, rows: Row[], others: Row[]): boolean {
  const known = new Set(columnOf(others, field));
  return 2 * columnOf(rows, field).filter((value) => known.has(value)).length > rows.length;
}
