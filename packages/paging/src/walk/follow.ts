import { PagingError } from '../fault.ts';
import type { List } from '../list.ts';
import type { Page, PageReader } from '../reply/page.ts';
import type { PageResult } from '../reply/reply.ts';
import type { PageRequest } from '../styles/style.ts';
import { Judge } from './judge.ts';
import { overlapOf, settleShift } from './overlap.ts';
import type { Route } from './routes.ts';
import type { Seen } from './seen.ts';
import type { Source } from './source.ts';
import type { Tally } from './tally.ts';

/** A page, and those of its items that no earlier page had. */
export interface Turn<Result> {
  result: Result;
  items: unknown[];
}

/** The state of one reading of a list. */
interface Walk<Result extends PageResult> {
  list: List;
  source: Source<Result>;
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
  const { source, reader, seen, tally } = walk;
  const judge = new Judge(route, walk.list, tally, first);
  let step = route.step;
  let before: PageRequest = { input: walk.list.input };
  for (;;) {
    const fetched = await source.next(step);
    const { result } = fetched;
    if (result.outcome !== 'ok' || result.status_code === 204) {
      const verdict = judge.ofRefusal(step, result);
      if (verdict === 'end') return undefined;
      if (result.outcome === 'ok') throw new PagingError('a later page is empty, though more was promised');
      if (verdict instanceof PagingError) return verdict;
      yield { result, items: [] };
      return undefined;
    }

    const page = reader.read(fetched);
    const correction = step.correct?.(page);
    if (correction) {
      step = correction;
      continue;
    }
    const compared = await overlapOf(page, step, route, walk, judge.isProven);
    const overlap = compared.mayHaveShifted ? await settleShift(page, before, walk) : compared;
    if (page.items.length > 0) before = step;
    // An input that gives nothing may be a filter that nothing passes, and no position at all.
    const control = page.items.length === 0 && !judge.isProven ? step.control : undefined;
    const isConfirmed = !control || (await source.itemsOf(control)).length > 0;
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
