import { PagingError, unsettled } from '../fault.ts';
import { type ListRequest, listOf } from '../list.ts';
import { type Page, PageReader } from '../reply/page.ts';
import type { PageResult } from '../reply/reply.ts';
import { doubtAbout, expectsCursor, signOfMore, unmatchedPath } from './doubts.ts';
import { type FetchPage, follow, type Turn, type Walk } from './follow.ts';
import { outlookFrom, type Route } from './routes.ts';
import { Seen } from './seen.ts';
import { Tally } from './tally.ts';
import { maySend } from './writes.ts';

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
  const walk: Walk<Result> = { list, fetchPage, reader, seen: new Seen(), tally: new Tally(list, first) };
  walk.seen.add(first.items);
  // All is worked out before the page is handed over, since the reader may change it.
  const plan = planFrom(first, walk);
  yield { result, items: first.items };
  if (plan instanceof PagingError) throw plan;

  let refusal: PagingError | undefined;
  for (const route of plan) {
    const failure = yield* follow(route, walk, first);
    if (!failure) return;
    refusal ??= failure;
  }
  if (refusal) throw refusal;
}

/** The routes to try from the first page. None if it is the whole list, and an error if that is in doubt. */
function planFrom<Result extends PageResult>(first: Page, { list, tally }: Walk<Result>): Route[] | PagingError {
  if (first.trouble) return new PagingError(first.trouble);
  if (list.known.style === 'none') return [];
  const unmatched = unmatchedPath(first, list);
  if (unmatched || first.more?.value === false) return unmatched ?? [];
  try {
    const promised = tally.promise !== undefined || (first.estimate?.value ?? 0) > first.items.length;
    const { routes, showsEnd } = outlookFrom(first, list, promised);
    const isSettled = showsEnd || first.items.length === 0 || (expectsCursor(list) && list.known.declaredBy);
    const isQuiet = !promised && (showsEnd || !signOfMore(first, list));
    const open = isSettled && isQuiet ? routes.filter(({ named }) => named) : routes;
    const safe = open.filter((route) => maySend(route, list, first));
    if (safe.length > 0) return safe;
    if (open.length === 0 || (isQuiet && expectsCursor(list) && !open[0]?.named)) {
      return doubtAbout(first, list, tally, showsEnd) ?? [];
    }
    return unsettled(
      `the list may go on, but ${list.action.name} may write, so it is not sent again`,
      "style if it only reads (or style: 'none' if it has one page)",
    );
  } catch (error) {
    if (error instanceof PagingError) return error;
    throw error;
  }
}
