import { at, type Reply, showsFailure } from './reply.ts';
import type { Expectation } from './style.ts';

/** Finds the items of each page: where they are expected, or else where the replies have them. */
export class ItemFinder {
  readonly #expected: string[] | undefined;
  #path: string[] | undefined;
  /** Whether the path is beyond doubt. From then on a missing list is an empty one, which many APIs leave out. */
  #settled: boolean;
  #guessed = false;

  constructor({ known, override }: Expectation) {
    this.#expected = known.items;
    this.#path = known.items;
    this.#settled = override.items !== undefined;
  }

  /** Whether anything has said where the items are. */
  get found(): boolean {
    return this.#path !== undefined;
  }

  /** Whether the items are merely the first of several like lists. */
  get guessed(): boolean {
    return this.#guessed;
  }

  /** Nothing if something other than a list stands in their place, or if the page is a failure. */
  itemsIn(reply: Reply): unknown[] | undefined {
    const { shape } = reply;
    const { body } = reply.result;
    const isAsExpected = Array.isArray(at(body, this.#expected));
    if (!this.#settled) this.#path = isAsExpected ? this.#expected : (shape.items ?? this.#path);
    const items = at(body, this.#path) ?? (showsFailure(reply) ? undefined : []);
    if (!Array.isArray(items)) return undefined;
    this.#guessed ||= !this.#settled && !isAsExpected && items.length > 0 && shape.itemsBy === 'order';
    this.#settled ||= isAsExpected || items.length > 0;
    return items;
  }
}
