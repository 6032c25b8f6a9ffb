import { type Action, type Input, isObject, type Pagination } from '@oas/model';
import { stringifyJson } from '@oas/serialize';
import { Counter } from './count.ts';
import { cursorKey, FOLLOWERS, goesBackward, isGiven, PagingFault, type Position, type Step } from './follow.ts';
import { valueIn } from './inputs.ts';
import { ItemFinder } from './item-finder.ts';
import { at, type Reply, showsFailure } from './reply.ts';
import { chooseStyle, type Expectation, expectationOf, hasMore } from './style.ts';

/** What one reply adds to the list, and what to do next. */
export interface Turn {
  /** Absent when the page only repeats an earlier one, or only shows that the list has ended. */
  items?: unknown[];
  next?: Step | undefined;
  /** Why the list cannot be completed. */
  fault?: string;
  /** Why a list that has ended may be short. */
  warning?: string | undefined;
}

/** A filter may leave many pages empty, but a server that never runs out of cursors must not hold us for ever. */
const MAX_FRUITLESS_PAGES = 1000;

const ADVICE = 'say how this action pages with the pagination option';

/** Walks one list, reply by reply. */
export class Pager {
  readonly finder: ItemFinder;
  readonly #action: Action;
  readonly #input: Input;
  readonly #expectation: Expectation;
  readonly #visited = new Set<string>();
  #paging: Pagination | undefined;
  #counter: Counter | undefined;
  #morePromised = false;
  #pageCount = 0;
  #fruitless = 0;
  /** The first page and the latest: past the end, a server that does not give an empty page gives one of these. */
  #fingerprints: string[] = [];

  constructor(action: Action, input: Input, override: Partial<Pagination> | undefined) {
    this.#action = action;
    this.#input = input;
    this.#expectation = expectationOf(action, override);
    this.finder = new ItemFinder(this.#expectation);
  }

  turn(reply: Reply): Turn {
    const items = this.finder.itemsIn(reply);
    if (!items && showsFailure(reply)) return { fault: 'a page reports an error in place of its items' };
    if (!items) return { fault: `a page has no list where its items should be; ${ADVICE}` };
    const position = { reply, items, input: this.#input };
    const repeats = this.#repeats(items);
    this.#fruitless = repeats || items.length === 0 ? this.#fruitless + 1 : 0;
    if (this.#fruitless > MAX_FRUITLESS_PAGES)
      return { fault: `${MAX_FRUITLESS_PAGES} pages in a row held nothing new` };
    try {
      if (++this.#pageCount === 1) this.#settle(position);
      const more = hasMore(this.#paging ?? this.#expectation.known, position);
      return this.#counter
        ? this.#count(this.#counter, position, repeats, more)
        : this.#follow(position, repeats, more);
    } catch (error) {
      if (error instanceof PagingFault) return { items, fault: error.message };
      throw error;
    }
  }

  #settle(position: Position): void {
    const paging = chooseStyle(this.#action, this.#expectation, position);
    if (!paging) return;
    this.#paging = paging;
    if (!FOLLOWERS[paging.style]) this.#counter = new Counter(paging, position);
    const start = valueIn(this.#input, goesBackward(paging, this.#input) ? paging.backParameter : paging.parameter);
    this.#visited.add(position.reply.url);
    if (start !== undefined) this.#visited.add(cursorKey(start));
  }

  #follow(position: Position, repeats: boolean, more: boolean | undefined): Turn {
    const { items, reply } = position;
    const paging = this.#paging;
    const next = paging && more !== false ? FOLLOWERS[paging.style]?.(paging, position) : undefined;
    if (next && this.#visited.has(next.key)) {
      const warning = more ? 'the list stops at a repeated cursor, though the server says that more follow' : undefined;
      return repeats ? { warning } : { items, warning };
    }
    if (next) this.#visited.add(next.key);
    const offersCursor = !paging && isGiven(at(reply.result.body, reply.shape.nextCursor) ?? reply.cursor);
    if (next || !(more ?? offersCursor)) return { items, next };
    return { items, fault: `the reply says that more pages follow, but not how to ask for them; ${ADVICE}` };
  }

  #count(counter: Counter, position: Position, repeats: boolean, more: boolean | undefined): Turn {
    const { items } = position;
    const stuck = `the server has more items, but ${this.#paging?.parameter?.name} does not reach them; ${ADVICE}`;
    if (repeats && counter.mayRepeatFirstPage) return { next: counter.advance(position) };
    if (repeats) return this.#morePromised ? { fault: stuck } : {};
    if (items.length === 0 && !more) return this.#pageCount === 1 ? { items } : {};

    const moreByTotals = counter.count(position);
    const goesOn = more ?? moreByTotals;
    this.#morePromised = goesOn === true;
    if (goesOn === false) return { items };
    const next = counter.advance(position);
    return next ? { items, next } : { items, fault: stuck };
  }

  #repeats(items: unknown[]): boolean {
    if (items.length === 0) return false;
    const print = fingerprint(items);
    const repeats = this.#fingerprints.includes(print);
    this.#fingerprints = [this.#fingerprints[0] ?? print, print];
    return repeats;
  }
}

/** Tells one page from another by its ids where they are distinct, since other fields may change between requests. */
function fingerprint(items: unknown[]): string {
  const ids = new Set(items.flatMap((item) => (isObject(item) && isGiven(item.id) ? cursorKey(item.id) : [])));
  return ids.size === items.length ? [...ids].sort().join() : stringifyJson(items);
}
