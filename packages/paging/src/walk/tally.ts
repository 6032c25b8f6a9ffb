import { valueIn, withRole } from '../inputs.ts';
import type { List } from '../list.ts';
import type { Page } from '../reply/page.ts';
import type { Sign } from '../reply/signs.ts';
import { countOf, isGiven } from '../values.ts';

/** Holds what has come against what the replies have promised. */
export class Tally {
  /** How many items and pages lie behind. Unknown if the caller began somewhere within the list. */
  #items: number | undefined;
  #pages: number | undefined;
  #total: Sign<number> | undefined;
  #pageCount: Sign<number> | undefined;
  #latest: Page;
  /** The number of items on the latest page that had any, and on the fullest. */
  #lastSize = 0;
  #fullSize = 0;
  #totalIsRemainder = false;
  /** Whether every page but the last that had items was full. A filter on the server makes pages uneven. */
  wasEven = true;
  readonly #askedSize: number | undefined;
  readonly #defaultSize: number | undefined;

  constructor({ input, inputs, known }: List, first: Page) {
    const given = withRole(inputs, 'cursor', 'after', 'before', 'page', 'offset', 'range')
      .map((one) => ({ ...one, value: valueIn(input, one.parameter) }))
      .filter(({ role, sure, value }) => isGiven(value) && (sure || role !== 'before') && countOf(value) !== 0);
    const [start] = given;
    const number = given.length === 1 ? countOf(start?.value) : undefined;
    const base = known.first ?? start?.first;
    if (
      !start &&
      !isGiven(known.parameter && countOf(valueIn(input, known.parameter)) !== 0 && valueIn(input, known.parameter))
    ) {
      [this.#items, this.#pages] = [0, 0];
    } else if (start?.role === 'offset' && start.sure && number !== undefined) {
      this.#items = number - (base ?? (first.fields.some(({ names }) => names[0] === 'startindex') ? 1 : 0));
    } else if (start?.role === 'page' && number !== undefined) {
      // Of an unknown base the higher count is taken, which promises less.
      this.#pages = number - (base ?? 0);
      if (this.#pages === 0) this.#items = 0;
    } else {
      this.#items = first.range?.start;
    }
    const sizes = withRole(inputs, 'size');
    this.#askedSize = sizes.map((size) => countOf(valueIn(input, size.parameter))).find(Boolean);
    this.#defaultSize = sizes[0]?.default;
    this.#latest = first;
    this.add(first, first.items.length, true);
  }

  /** Counts a page, of whose items `fresh` are new. */
  add(page: Page, fresh: number, isNewPage: boolean): void {
    const { items, total, pageCount } = page;
    if (this.#items !== undefined) this.#items += fresh;
    if (this.#pages !== undefined && isNewPage) this.#pages++;
    this.#totalIsRemainder ||= this.#isRemainder(page);
    // Past the end many servers say 0, since they count along with the rows.
    if (items.length > 0 || this.#totalIsRemainder || total?.value) this.#total = total ?? this.#total;
    if (items.length > 0 || pageCount?.value) this.#pageCount = pageCount ?? this.#pageCount;
    if (fresh > 0 && this.#lastSize > 0) {
      this.wasEven &&= this.#latest.items.length === Math.max(this.#fullSize, items.length);
    }
    if (fresh > 0) this.#lastSize = items.length;
    this.#fullSize = Math.max(this.#fullSize, items.length);
    this.#latest = page;
  }

  /** Whether rows were removed before this page came, which moves others to pages that have been read. */
  hasShrunk(page: Page): boolean {
    const { total, items } = page;
    if (!total || !this.#total || total.value === items.length || total.value === 0) return false;
    return total.value < this.#total.value && !this.#isRemainder(page);
  }

  /** Whether rows were added before this page came, which moves others onto it from pages that have been read. */
  hasGrown({ total, items }: Page): boolean {
    return total !== undefined && total.value > items.length && total.value > (this.#total?.value || total.value);
  }

  /** Some totals count from the current position on. */
  #isRemainder({ total, items }: Page): boolean {
    const before = this.#total?.value;
    if (before === undefined || total === undefined || total.value === before) return false;
    return total.value === before - this.#latest.items.length && total.value >= items.length;
  }

  /** What says that more follow, in words. */
  get promise(): string | undefined {
    const flag = this.#latest.more ?? this.#latest.likelyMore;
    return flag?.value ? `${flag.label} says that more follow` : this.shortfall;
  }

  /** By which count more are due, in words. */
  get shortfall(): string | undefined {
    const [items, total] = [this.#items, this.#total];
    const had = this.#totalIsRemainder ? this.#latest.items.length : items;
    if (total && had !== undefined && total.value > had)
      return `${total.label} is ${total.value}, and ${had} items came`;
    const [pages, count] = [this.#pages, this.#pageCount];
    if (!count || pages === undefined || count.value <= pages || (total && total.value === items)) return undefined;
    return `${count.label} is ${count.value}, and ${pages} pages came`;
  }

  /** Whether a page that may be full says that none follow, though more are due by a count. */
  get isDisputed(): boolean {
    const { more, items } = this.#latest;
    return more?.value === false && items.length > 0 && this.shortfall !== undefined && !this.endsShort;
  }

  /** Whether pages are due by the page count, or by the total at the size of a full page, even after an empty one. */
  get expectsPages(): boolean {
    const count = this.#pageCount?.value ?? (this.#total?.value ?? 0) / (this.#fullSize || Number.POSITIVE_INFINITY);
    return this.#pages !== undefined && count > this.#pages;
  }

  /** Whether a count or a doubtful flag says that all has come. That supports other evidence, and is none by itself. */
  get addsUp(): boolean {
    return this.#isSaidToEnd || (this.#items !== undefined && this.#items === this.#total?.value);
  }

  /** The same, without a total that may be no more than the count of the one page that has come. */
  get addsUpSurely(): boolean {
    const mayBeOwnCount =
      this.#total?.value === this.#fullSize && (this.#askedSize ?? this.#fullSize) === this.#fullSize;
    return this.#isSaidToEnd || (this.addsUp && !mayBeOwnCount);
  }

  get #isSaidToEnd(): boolean {
    const pages = this.#pages;
    const isLastPage = pages !== undefined && this.#pageCount !== undefined && pages >= this.#pageCount.value;
    return isLastPage || this.#latest.likelyMore?.value === false;
  }

  /** Whether the last page had room for more. The size that the caller asked for does not show it: servers cap that. */
  get endsShort(): boolean {
    const size = this.#askedSize === undefined ? (this.#latest.size ?? this.#defaultSize) : undefined;
    const cappedSize = this.#latest.size !== this.#askedSize ? this.#latest.size : undefined;
    return this.#lastSize < Math.max(this.#fullSize, size ?? cappedSize ?? 0);
  }

  /** Whether a page had more items than the caller asked for. */
  get exceedsAsked(): boolean {
    return this.#fullSize > (this.#askedSize ?? this.#fullSize);
  }

  /** Whether the last page had fewer items than the caller asked for. Nothing if the caller named no size. */
  get fallsShortOfAsked(): boolean | undefined {
    return this.#askedSize === undefined ? undefined : this.#lastSize < this.#askedSize;
  }
}
