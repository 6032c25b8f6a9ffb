import { PagingError, unsettled } from '../fault.ts';
import type { List } from '../list.ts';
import type { Page, PageReader } from '../reply/page.ts';
import type { PageResult } from '../reply/reply.ts';
import type { PageRequest, Step } from '../styles/style.ts';
import { Judge } from './judge.ts';
import type { Route } from './routes.ts';
import type { Leeway, Overlap, Seen } from './seen.ts';
import type { Tally } from './tally.ts';

/** Sends the request for a page. It gives the result, and the URL that answered. */
export type FetchPage<Result> = (request: PageRequest) => Promise<{ result: Result; url: string }>;

/** A page, and those of its items that no earlier page had. */
export interface Turn<Result> {
  result: Result;
  items: unknown[];
}

/** The state of one reading of a list. */
export interface Walk<Result> {
  list: List;
  fetchPage: FetchPage<Result>;
  reader: PageReader;
  seen: Seen;
  tally: Tally;
}

/** Follows a route to the end of the list. If it brings nothing new, it returns why, and another route may be tried. */
export async function* follow<Result extends PageResult>(
  route: Route,
  walk: Walk<Result>,
  first: Page,
): AsyncGenerator<Turn<Result>, PagingError | undefined> {
  const { fetchPage, reader, seen, tally } = walk;
  const judge = new Judge(route, walk.list, tally, first);
  let step = route.step;
  for (;;) {
    const { result, url } = await fetchPage(step);
    if (result.outcome !== 'ok' || result.status_code === 204) {
      const verdict = judge.ofRefusal(step, result.status_code);
      if (verdict === 'end') return undefined;
      if (result.outcome === 'ok') throw new PagingError('a later page is empty, though more was promised');
      if (verdict instanceof PagingError) return verdict;
      yield { result, items: [] };
      return undefined;
    }

    const page = reader.read(result, url);
    const correction = step.correct?.(page);
    if (correction) {
      step = correction;
      continue;
    }
    const overlap = await overlapOf(page, step, route, walk, judge.isProven);
    const isConfirmed = page.items.length > 0 || judge.isProven || (await passesControl(step, walk));
    const verdict = judge.ofPage(step, page, overlap, isConfirmed);
    if (!overlap.repeats) seen.add(overlap.print);
    // A reply that only repeats, or only shows that counting has passed the end, is no page of the list.
    const isPage = verdict.fresh.length > 0 || (route.named && page.items.length === 0 && !step.mayBeEnd);
    if (isPage) yield { result, items: verdict.fresh };
    if (verdict.next === 'end') return undefined;
    if (!(verdict.next instanceof PagingError)) step = verdict.next;
    else if (judge.isProven || page.trouble) throw verdict.next;
    else return verdict.next;
  }
}

/** Compares a page with earlier ones. Where items have no id and may have changed, the page is fetched again to see how. */
async function overlapOf<Result extends PageResult>(
  page: Page,
  step: Step,
  { named, way, isHunch }: Route,
  { fetchPage, reader, seen, tally }: Walk<Result>,
  isProven: boolean,
): Promise<Overlap> {
  const counted: Leeway = !isProven && (isHunch || tally.addsUp || tally.exceedsAsked) ? 'spent' : 'shift';
  const leeway: Leeway = step.mayRepeat ? 'restart' : step.counts || !named ? counted : 'none';
  const overlap = seen.compare(page.items, leeway);
  // A cursor may be good for one request only.
  const resembles = isProven || named ? 'no' : overlap.resembles();
  const mayBeFirstPage = step.mayRepeat && way.style === 'page';
  if (resembles === 'no' || (resembles === 'perhaps' && !mayBeFirstPage)) return overlap;

  const { result, url } = await fetchPage(step);
  if (result.outcome === 'ok' && seen.learn(overlap.print, reader.read(result, url).items)) {
    return seen.compare(page.items, leeway);
  }
  throw unsettled('the items have no id and change between requests, so pages cannot be told apart', 'first: 0 or 1');
}

/** Whether an input that gave nothing is a position at all, and not a filter that nothing passes. */
async function passesControl<Result extends PageResult>({ control }: Step, walk: Walk<Result>): Promise<boolean> {
  if (!control) return true;
  const { result, url } = await walk.fetchPage(control);
  return result.outcome === 'ok' && walk.reader.read(result, url).items.length > 0;
}
