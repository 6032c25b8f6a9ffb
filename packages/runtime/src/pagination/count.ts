import type { Pagination } from '@oas/model';
import type { Position, Step } from './follow.ts';
import { valueIn, withValue } from './inputs.ts';
import { at, countOf } from './reply.ts';

/** Pages by number or offset. A short page is not the end, since servers cap the size: an empty one is, or a total. */
export class Counter {
  readonly #paging: Pagination;
  /** The page number or offset of the latest page. */
  #position: number;
  /** How many pages and how many items lie behind, as far as that is known. */
  #pagesPassed: number | undefined;
  #itemsPassed: number | undefined;
  #fromZero: boolean;

  constructor(paging: Pagination, start: Position) {
    const given = countOf(valueIn(start.input, paging.parameter));
    const first = (given === undefined ? statedStart(paging, start) : undefined) ?? paging.first;
    this.#paging = paging;
    this.#position = given ?? first ?? 0;
    this.#fromZero = paging.style === 'page' && this.#position === 0;
    if (paging.style === 'offset') {
      this.#itemsPassed = this.#position - (first ?? 0);
      return;
    }
    // Too low a count costs one more request; too high a count would lose a page.
    this.#pagesPassed = Math.max(0, this.#position - 1);
    if (this.#position <= (first ?? 1)) this.#itemsPassed = 0;
  }

  /**
   * Whether the latest page may rightly repeat the first. Where nothing says that pages count from 1, page 1 is asked
   * for second: going on to page 2 would lose a page if they count from 0.
   */
  get mayRepeatFirstPage(): boolean {
    return this.#fromZero && this.#position === 1;
  }

  /** Counts a new page, and says whether the reply's totals leave more; nothing if it has none. */
  count({ reply: { result, shape }, items }: Position): boolean | undefined {
    if (this.#pagesPassed !== undefined) this.#pagesPassed++;
    if (this.#itemsPassed !== undefined) this.#itemsPassed += items.length;
    const total = at(result.body, this.#paging.total ?? shape.total) ?? result.headers['x-total-count'];
    return leavesMore(total, this.#itemsPassed) ?? leavesMore(at(result.body, shape.pageCount), this.#pagesPassed);
  }

  /** The step past the latest page. An offset cannot move past an empty one. */
  advance({ input, items }: Position): Step | undefined {
    const { style, parameter } = this.#paging;
    const stride = style === 'page' ? 1 : items.length;
    if (!parameter || stride === 0) return undefined;
    this.#position += stride;
    return { input: withValue(input, parameter, this.#position), key: `${style} ${this.#position}` };
  }
}

/** The number that a first page gives itself. An offset above 1 is that of the next page, and says nothing. */
function statedStart(
  { style, parameter }: Pagination,
  { reply: { result, shape }, items }: Position,
): number | undefined {
  const path = style === 'page' ? shape.pageNumber : items.length > 1 ? parameter && [parameter.name] : undefined;
  const stated = countOf(at(result.body, path));
  return stated === 0 || stated === 1 ? stated : undefined;
}

/** A total below what has already come is a total of something else. */
function leavesMore(stated: unknown, passed: number | undefined): boolean | undefined {
  const total = countOf(stated);
  return total === undefined || passed === undefined || total < passed ? undefined : total > passed;
}
