import type { PagingError } from '../fault.ts';
import { type ListRequest, listOf } from '../list.ts';
import { PageReader } from '../reply/page.ts';
import type { PageResult } from '../reply/reply.ts';
import { type FetchPage, follow, type Turn, type Walk } from './follow.ts';
import { planFrom } from './plan.ts';
import { Seen } from './seen.ts';
import { Tally } from './tally.ts';

/**
 * Reads a list, page by page, and fetches none ahead of the reader. It ends in one of three ways: on evidence that the
 * list is whole, with a turn whose result is not `ok`, or by throwing a {@link PagingError}.
 * With `needsItems` false, a reply may hold no list or several.
 */
export async function* readList<Result extends PageResult>(
  request: ListRequest,
  fetchPage: FetchPage<Result>,
  { needsItems = true } = {},
): AsyncGenerator<Turn<Result>> {
  const list = listOf(request);
  const { result, url } = await fetchPage({ input: list.input });
  if (result.outcome !== 'ok') return yield { result, items: [] };

  const reader = new PageReader(list, needsItems);
  const first = reader.read(result, url);
  const walk: Walk<Result> = { list, fetchPage, reader, seen: new Seen(first.items), tally: new Tally(list, first) };
  // All is worked out before the page is handed over, since the reader may change it.
  const { routes, doubt } = planFrom(first, list, walk.tally);
  yield { result, items: first.items };

  let refusal: PagingError | undefined;
  for (const route of routes) {
    const failure = yield* follow(route, walk, first);
    if (!failure) return;
    if (!route.isHunch) refusal ??= failure;
  }
  const error = refusal ?? doubt;
  if (error) throw error;
}
