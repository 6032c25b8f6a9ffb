import { PagingError, unsettled } from '../fault.ts';
import type { List } from '../list.ts';
import type { Page } from '../reply/page.ts';
import { doubtAbout, estimateOfMore, expectsCursor, signOfMore, unmatchedPath } from './doubts.ts';
import { outlookFrom, type Route } from './routes.ts';
import type { Tally } from './tally.ts';
import { maySend } from './writes.ts';

/** What to do after the first page. */
export interface Plan {
  /** To be tried in turn, until one leads to the end. */
  routes: Route[];
  /** Why the first page is not the whole list if no route leads on. Nothing if it is. */
  doubt: PagingError | undefined;
}

const stop = (doubt?: PagingError): Plan => ({ routes: [], doubt });

/** Decides from the first page how the list is read. */
export function planFrom(first: Page, list: List, tally: Tally): Plan {
  if (first.trouble) return stop(new PagingError(first.trouble));
  if (list.known.style === 'none') return stop();
  const unmatched = unmatchedPath(first, list);
  if (unmatched || (first.more?.value === false && !tally.isDisputed)) return stop(unmatched);
  try {
    return planRoutes(first, list, tally);
  } catch (error) {
    if (error instanceof PagingError) return stop(error);
    throw error;
  }
}

function planRoutes(first: Page, list: List, tally: Tally): Plan {
  const promised = !tally.isDisputed && (tally.promise ?? estimateOfMore(first, list)) !== undefined;
  const { routes, showsEnd } = outlookFrom(first, list, promised);
  const doubt = doubtAbout(first, list, tally, showsEnd);
  const isQuiet = !promised && (showsEnd || !signOfMore(first, list));
  const isEnded = isQuiet && (showsEnd || first.items.length === 0);
  // A document may be wrong about its cursor, so a sure way of counting is still tried, unless paging is declared.
  const seemsEnded = isQuiet && expectsCursor(list);
  const open = routes.filter(
    ({ named, isHunch }) => named || !(isEnded || (seemsEnded && (isHunch || list.known.declaredBy))),
  );

  const safe = open.filter((route) => maySend(route, list, first));
  if (safe.length === 0 && open.some(({ named, isHunch }) => named || !(isHunch || seemsEnded))) {
    const seen = `the list may go on, but ${list.action.name} may write, so it is not sent again`;
    return stop(unsettled(seen, "style if it only reads (or style: 'none' if it has one page)"));
  }
  // If nothing hangs on a hunch, it need not be checked when it gives nothing.
  const unchecked = (route: Route): Route => ({ ...route, step: { ...route.step, control: undefined } });
  return { routes: safe.map((route) => (route.isHunch && !doubt ? unchecked(route) : route)), doubt };
}
