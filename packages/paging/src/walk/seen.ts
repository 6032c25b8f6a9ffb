import { isRecord } from '../values.ts';
import { columnOf, countShared, fieldsOf, Print, type Row } from './print.ts';

/** How a page stands to those before it. */
export interface Overlap {
  print: Print;
  /** The items that have not come before. */
  fresh: unknown[];
  /** It is an earlier page over again. */
  repeats: boolean;
  /** Whether most of its items equal earlier ones, where they may. */
  isMostlyOld: boolean;
  /** It starts with the value that the latest page ends with: one item that has shifted, or two that are equal. */
  mayHaveShifted?: boolean;
  /** Where records have no id: the fields that tell them apart, and have mostly the values of the latest page. */
  sharedFields(): string[];
}

/**
 * Why items may come twice. `shift`: rows may have been added meanwhile. `grown`: the total shows that they were.
 * `spent`: all may have come already, since some servers give the whole list unless a page is named. `restart`: the
 * request may give the first page again.
 */
export type Leeway = 'none' | 'shift' | 'grown' | 'spent' | 'restart';

/** Remembers the first page and the latest two, which is where the items that come twice are. */
export class Seen {
  #pages: Print[] = [];
  /** Fields that differ between two sightings of one item, once that has been looked into. */
  #changing: Set<string> | undefined;
  #hasShifted = false;

  constructor(first: unknown[]) {
    this.add(new Print(first));
  }

  /** The records of the latest page, if they have no id. */
  get latestRows(): Row[] {
    return this.#pages.at(-1)?.rows ?? [];
  }

  /** Compares a page with the remembered ones. */
  compare(items: unknown[], leeway: Leeway): Overlap {
    const earlier = this.#pages;
    const latest = earlier.at(-1);
    const print = this.#printOf(items);
    const repeats = earlier.some((page) => page.equals(print));
    if (repeats || !latest) {
      return { print, fresh: repeats ? [] : items, repeats, isMostlyOld: repeats, sharedFields: () => [] };
    }

    const sharedFields = () => (isRecord(items[0]) ? fieldsShared(print.rows, latest.rows) : []);
    if (leeway === 'none') {
      // A cursor may name the last item of a page, and the next page then starts with it.
      const fresh = print.startsWithLastOf(latest) ? items.slice(1) : items;
      return { print, fresh, repeats, isMostlyOld: false, sharedFields };
    }

    const unseen = items.filter((_, index) => !earlier.some(({ known }) => known.has(print.keys[index] ?? '')));
    const old = items.length - unseen.length;
    const isMostlyOld = 2 * old > Math.min(items.length, latest.keys.length);
    const overlap = { print, fresh: items, repeats, isMostlyOld, sharedFields };
    if (old === 0 || ![print, ...earlier].every(({ isDistinct }) => isDistinct)) return overlap;

    // A list may hold a value twice. So without ids, equal items are the same item only where they fall as a repeat would.
    const isTelling = typeof items[0] !== 'number';
    const run = Math.max(print.runFrom(latest), leeway === 'restart' ? latest.runFrom(print) : 0);
    const isRepeat =
      run > (leeway === 'grown' || (leeway === 'restart' && isTelling) ? 0 : 1) ||
      (leeway === 'restart' && isMostlyOld) ||
      (unseen.length === 0 && (leeway === 'spent' || (old > 1 && isTelling)));
    this.#hasShifted ||= print.hasIds || isRepeat;
    return this.#hasShifted ? { ...overlap, fresh: unseen } : { ...overlap, mayHaveShifted: run > 0 };
  }

  /** Whether the latest page, when it is read again, still has its last item in the same place. */
  endsAsBefore(again: unknown[]): boolean {
    const keys = this.#pages.at(-1)?.keys ?? [];
    return this.#printOf(again).keys[keys.length - 1] === keys.at(-1);
  }

  #printOf(items: unknown[]): Print {
    return this.#changing ? new Print(items).ignore(this.#changing) : new Print(items);
  }

  add(print: Print): void {
    if (print.keys.length === 0) return;
    const [first, ...later] = this.#pages;
    this.#pages = first ? [first, ...later.slice(-1), print] : [print];
  }

  /** From now on, these fields do not tell items apart. */
  ignore(fields: Set<string>): void {
    this.#changing = fields;
    for (const page of this.#pages) page.ignore(fields);
  }
}

/** The one with the most values in common comes first. */
function fieldsShared(rows: Row[], others: Row[]): string[] {
  const tellsApart = (field: string): boolean =>
    [rows, others].every((page) => new Set(columnOf(page, field)).size === page.length);
  return fieldsOf(rows)
    .filter((field) => tellsApart(field) && 2 * countShared(field, rows, others) > rows.length)
    .sort((a, b) => countShared(b, rows, others) - countShared(a, rows, others));
}
