import type { Pagination } from '@oas/model';
import type { Position, Step } from './follow.ts';
import { valueIn, withValue } from './inputs.ts';
import { at, countOf, type Reply } from './reply.ts';

/** Pages by number or offset. A short page is not the end, since servers cap the size: an empty one is, or a total. */
export class Counter {
  readonly #paging: Pagination;
  /** The page number or offset of the latest page. */
  #position: number;
  /** How many items lie before the next page, where that is known. */
  #passed: number | undefined;
  #pages = 0;
  #first: number | undefined;
  /**
   * Nothing said whether pages count from 0 or from 1, so page 1 is asked for next.
   * It repeats the first page if they count from 1; going on to page 2 would lose a page if they count from 0.
   */
  probing = false;

  constructor(paging: Pagination, { input, reply }: Position) {
    const given = countOf(valueIn(input, paging.parameter));
    const stated = paging.style === 'page' ? countOf(at(reply.result.body, reply.shape.pageNumber)) : undefined;
    this.#paging = paging;
    this.#first =
      (given === undefined ? stated : undefined) ?? paging.first ?? (paging.style === 'offset' ? 0 : undefined);
    this.#position = given ?? this.#first ?? 0;
    if (paging.style === 'offset') this.#passed = this.#position - (this.#first ?? 0);
    else if (given === undefined || given === this.#first) this.#passed = 0;
    this.probing = paging.style === 'page' && given === undefined && this.#first === undefined;
  }

  /** Counts a new page, and says whether the reply's totals leave more; nothing if it has none. */
  count({ reply, items }: Position): boolean | undefined {
    const { result, shape } = reply;
    this.#pages++;
    if (this.#passed !== undefined) this.#passed += items.length;
    const total = this.#total(reply);
    if (total !== undefined && this.#passed !== undefined && total >= this.#passed) return total > this.#passed;
    const pageCount = this.#paging.style === 'page' ? countOf(at(result.body, shape.pageCount)) : undefined;
    if (pageCount === undefined) return undefined;
    if (this.#passed !== undefined) return this.#pages < pageCount;
    return this.#position + 1 - (this.#first ?? 1) < pageCount;
  }

  /** The step past the latest page. An offset cannot move past an empty one. */
  advance({ input, items }: Position): Step | undefined {
    const { style, parameter } = this.#paging;
    if (style === 'offset' && items.length === 0) return undefined;
    if (this.#position > 0) this.probing = false;
    this.#position += style === 'page' ? 1 : items.length;
    return parameter && { input: withValue(input, parameter, this.#position), key: `${style} ${this.#position}` };
  }

  #total({ result, shape }: Reply): number | undefined {
    return countOf(at(result.body, this.#paging.total ?? shape.total) ?? result.headers['x-total-count']);
  }
}
