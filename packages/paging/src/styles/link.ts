import type { List } from '../list.ts';
import type { Link } from '../reply/links.ts';
import type { Page } from '../reply/page.ts';
import { isRecord, textOf } from '../values.ts';
import type { Step, Style } from './style.ts';
import { inDirection, isCount, toUrl } from './url.ts';

/** A link with the relation `next`, in the `Link` header (GitHub) or in a `links` array (PayPal, FHIR, STAC). */
export const link: Style = {
  named: true,
  // Any reply may have such a link, so it is always looked for.
  recognise: () => [],
  guide: (way, list) => (page) => {
    const next = page.links.get('next');
    const previous = page.links.get('prev') ?? page.links.get('previous');
    return inDirection(way, list, page, next?.href ? follow(next, page, list) : undefined, previous?.href);
  },
};

function follow({ href, method, body, merge }: Link, page: Page, list: List): Step {
  if (String(method).toUpperCase() !== 'POST' || list.action.method !== 'POST') return toUrl(page, list, href);
  const own = list.input.body;
  const sent = merge === true && isRecord(own) && isRecord(body) ? { ...own, ...body } : (body ?? own);
  const step = toUrl(page, list, href, 'POST', sent);
  return { ...step, key: `${step.key} ${textOf(body)}` };
}

/** Whether a page has the links of a paged list, so that a missing `next` means that there is none. */
export const showsLinks = (page: Page): boolean =>
  ['next', 'first', 'last', 'prev', 'previous'].some((relation) => page.links.has(relation)) && !linksToLaterPage(page);

/** Whether a page with none before it links to a last page that is another. */
export function linksToLaterPage({ links, url }: Page): boolean {
  const last = URL.parse(links.get('last')?.href ?? '', url);
  if (!last || links.has('prev') || links.has('previous')) return false;
  const own = new URL(url).searchParams;
  return [...last.searchParams].some((entry) => isCount(entry) && Number(entry[1]) > Number(own.get(entry[0]) ?? 1));
}
