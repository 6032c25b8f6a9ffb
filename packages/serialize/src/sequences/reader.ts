import { LimitError } from '../errors.ts';

/** Finds the items of a sequence in content that comes piece by piece. */
export interface ItemReader<Chunk, Item = unknown> {
  /** The items that this chunk completes. */
  push(chunk: Chunk): Iterable<Item>;
  /** The items that the end of the content completes. */
  end(): Iterable<Item>;
}

/** Refuses an item past the limit, so that content with no delimiter cannot fill the memory. */
export function checkItemSize(size: number, limit: number): void {
  if (size > limit) throw new LimitError(`has an item that is larger than the limit of ${limit}`);
}
