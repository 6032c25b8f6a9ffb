import { type Action, type Input, inferPagination, isObject, type Pagination } from '@oas/model';
import { stringifyJson } from '@oas/serialize';
import { Counter } from './count.ts';
import { cursorKey, FOLLOWERS, goesBackward, isGiven, PagingFault, type Position, type Step } from './follow.ts';
import { pageInputs, valueIn } from './inputs.ts';
import { at, type Reply } from './reply.ts';

/** What one reply adds to the list, and what to do next. */
export interface Turn {
  /** Absent when the page only repeats an earlier one, or only shows that the list has ended. */
  items?: unknown[];
  next?: Step | undefined;
  /** Why the list cannot be completed. */
  fault?: string;
}

/** A filter may leave many pages empty, but a server that never runs out of cursors must not hold us for ever. */
const MAX_FRUITLESS_PAGES = 1000;

const OVERRIDE = 'say how this action pages with the pagination option';

/** Walks one list. The first reply settles the style, among the caller's, the document's and its own. */
export class Pager {
  readonly #action: Action;
  readonly #input: Input;
  readonly #override: Partial<Pagination>;
  readonly #known: Partial<Pagination>;
  readonly #visited = new Set<string>();
  #itemsPath: string[] | undefined;
  #paging: Pagination | undefined;
  #counter: Counter | undefined;
  #moreByCount: boolean | undefined;
  #firstPrint: string | undefined;
  #latestPrint: string | undefined;
  #fruitless = 0;

  constructor(action: Action, input: Input, override: Partial<Pagination> = {}) {
    this.#action = action;
    this.#input = input;
    this.#override = Object.fromEntries(Object.entries(override).filter(([, value]) => value !== undefined));
    const { style = action.pagination?.style } = override;
    const inherited = style === action.pagination?.style ? action.pagination : { items: action.pagination?.items };
    this.#known = { ...inherited, ...this.#override };
    this.#itemsPath = this.#known.items;
  }

  /** Whether any reply, or anything else, has said where the items are. */
  get isList(): boolean {
    return this.#itemsPath !== undefined || this.#known.style !== undefined;
  }

  turn(reply: Reply): Turn {
    const items = this.#itemsIn(reply);
    try {
      return this.#turn({ reply, items, input: this.#input });
    } catch (error) {
      if (error instanceof PagingFault) return { items, fault: error.message };
      throw error;
    }
  }

  #turn(position: Position): Turn {
    const { reply, items } = position;
    const isFirst = this.#firstPrint === undefined;
    const print = fingerprint(items);
    const repeats = items.length > 0 && (print === this.#latestPrint || print === this.#firstPrint);
    this.#firstPrint ??= print;
    this.#latestPrint = print;
    this.#fruitless = repeats || items.length === 0 ? this.#fruitless + 1 : 0;
    if (this.#fruitless > MAX_FRUITLESS_PAGES)
      return { fault: `${MAX_FRUITLESS_PAGES} pages in a row held nothing new` };
    if (isFirst) this.#settle(position);

    const paging = this.#paging;
    const more = this.#hasMore(reply);
    if (this.#counter) return this.#counted(this.#counter, position, { isFirst, repeats, more });
    const next = paging && more !== false ? FOLLOWERS[paging.style]?.(paging, position) : undefined;
    if (next && this.#visited.has(next.key)) return repeats ? {} : { items };
    if (next) this.#visited.add(next.key);
    const offersCursor = !paging && isGiven(at(reply.result.body, reply.shape.nextCursor));
    if (next || !(more ?? offersCursor)) return { items, next };
    return { items, fault: `the reply says that more pages follow, but not how to ask for them; ${OVERRIDE}` };
  }

  #counted(
    counter: Counter,
    position: Position,
    page: { isFirst: boolean; repeats: boolean; more: boolean | undefined },
  ): Turn {
    const { items } = position;
    if (page.repeats && counter.probing) return { next: counter.advance(position) };
    if (page.repeats) {
      if (!this.#moreByCount) return {};
      return { fault: `the server has more items but ignores ${this.#paging?.parameter?.name}; ${OVERRIDE}` };
    }
    const byTotals = counter.count(position);
    this.#moreByCount = page.more ?? byTotals;
    if (items.length === 0 && !(page.more && this.#paging?.style === 'page')) return page.isFirst ? { items } : {};
    return { items, next: this.#moreByCount === false ? undefined : counter.advance(position) };
  }

  /** Takes the first style that leads on from this reply, and counts only if the server has no way to name a page. */
  #settle(position: Position): void {
    const { reply, input } = position;
    const candidates = this.#candidates(reply);
    this.#paging = candidates.find((paging) => FOLLOWERS[paging.style]?.(paging, position));
    if (this.#paging) {
      const { parameter, backParameter } = this.#paging;
      const start = valueIn(input, goesBackward(this.#paging, input) ? backParameter : parameter);
      this.#visited.add(reply.url);
      if (start !== undefined) this.#visited.add(cursorKey(start));
      return;
    }

    const linksPages = ['first', 'last', 'prev', 'previous'].some((relation) => reply.links.has(relation));
    const namesPages = candidates.find(({ style, next }) =>
      style === 'link' ? linksPages || this.#known.style === 'link' : next && isEnd(at(reply.result.body, next), style),
    );
    const counted = candidates.find(({ style, parameter }) => parameter && !FOLLOWERS[style]);
    this.#paging = namesPages && !this.#hasMore(reply) ? namesPages : (counted ?? namesPages);
    if (counted && this.#paging === counted) this.#counter = new Counter(counted, position);
  }

  #candidates(reply: Reply): Pagination[] {
    const known = this.#known;
    const inferred = inferPagination(pageInputs(this.#action, known), reply.shape);
    const completed = (style: Pagination['style']): Pagination => ({
      ...inferred.find((paging) => paging.style === style),
      ...known,
      style,
    });
    if (this.#override.style) return [completed(this.#override.style)];
    const either = inferred.find(({ backParameter }) => backParameter);
    const link: Pagination = { ...either, ...known, style: 'link' };
    // Guessing must never repeat a write.
    const guesses = this.#action.effect === 'read' ? inferred : inferred.filter(({ next }) => next);
    return [
      link,
      ...(known.style ? [completed(known.style)] : []),
      ...guesses.map((paging) => ({ ...paging, ...this.#override })),
    ];
  }

  #hasMore({ result, shape }: Reply): boolean | undefined {
    const backward = goesBackward(this.#paging ?? this.#known, this.#input);
    const flag = at(result.body, (backward && shape.hasPrevious) || (this.#known.hasMore ?? shape.hasMore));
    return typeof flag === 'boolean' ? flag : undefined;
  }

  /** An API may leave out an empty list, so another list takes its place only if it is surely the one. */
  #itemsIn({ result: { body }, shape }: Reply): unknown[] {
    const expected = at(body, this.#itemsPath);
    if (Array.isArray(expected) && (expected.length > 0 || this.#known.items)) return expected;
    if (this.#override.items || (this.#known.items && !shape.itemsAreSure)) return [];
    const found = at(body, shape.items);
    if (!Array.isArray(found)) return [];
    this.#itemsPath = shape.items;
    return found;
  }
}

/** A server that names its pages marks the last with an empty value. An id in the last item is never missing. */
const isEnd = (next: unknown, style: Pagination['style']): boolean => style === 'last-item' || !isGiven(next);

/** Tells one page from another by its ids where it can, since other fields may change between two requests. */
function fingerprint(items: unknown[]): string {
  const ids = items.map((item) => (isObject(item) ? item.id : undefined));
  return ids.every(isGiven) ? ids.map(cursorKey).sort().join() : stringifyJson(items);
}
