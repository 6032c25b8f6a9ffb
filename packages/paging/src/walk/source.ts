import type { PageReader } from '../reply/page.ts';
import type { Fetched, PageResult } from '../reply/reply.ts';
import type { PageRequest } from '../styles/style.ts';

/** Sends the request for a page. */
export type FetchPage<Result> = (request: PageRequest) => Promise<Fetched<Result>>;

/** Fetches the pages of one list, and those that only serve to check another. */
export class Source<Result extends PageResult> {
  readonly #fetchPage: FetchPage<Result>;
  readonly #reader: PageReader;
  #held: Fetched<Result> | undefined;

  constructor(fetchPage: FetchPage<Result>, reader: PageReader) {
    this.#fetchPage = fetchPage;
    this.#reader = reader;
  }

  /** The reply to the next step of the list. */
  async next(request: PageRequest): Promise<Fetched<Result>> {
    const held = this.#held;
    this.#held = undefined;
    return held ?? this.#fetchPage(request);
  }

  /** The items of the next step, whose reply is kept for {@link next}. */
  async peek(request: PageRequest): Promise<unknown[]> {
    this.#held = await this.#fetchPage(request);
    return this.#itemsIn(this.#held);
  }

  /** The items that a request gives. None if it fails. */
  async itemsOf(request: PageRequest): Promise<unknown[]> {
    return this.#itemsIn(await this.#fetchPage(request));
  }

  #itemsIn(fetched: Fetched<Result>): unknown[] {
    return fetched.result.outcome === 'ok' ? this.#reader.read(fetched).items : [];
  }
}
