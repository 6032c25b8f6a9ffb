import type { Pagination } from '@oas/model';
import { PagingError } from '../fault.ts';
import type { List } from '../list.ts';
import type { Page } from '../reply/page.ts';
import { roleOf } from '../roles.ts';
import { at, countOf } from '../values.ts';
import { goesBackward } from './direction.ts';
import type { Step } from './style.ts';

/** The step to a URL that a page gave. */
export function toUrl(page: Page, { input }: List, reference: string, method = 'GET', body?: unknown): Step {
  const url = URL.parse(underBase(page, reference), page.url);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new PagingError('the link to the next page is not an HTTP URL');
  }
  const here = new URL(page.url);
  if (method !== 'GET' && url.origin !== here.origin) {
    throw new PagingError(`the link to the next page asks for a ${method} to another origin`);
  }
  url.hash = '';
  const changed = [...url.searchParams].filter(([name, value]) => here.searchParams.get(name) !== value);
  const counts = changed.some(isCount) && changed.every(([, value]) => countOf(value) !== undefined);
  return { input: { ...input, body }, link: { url, method }, key: url.href, counts };
}

/** Whether a query parameter counts pages or items. */
export function isCount([name]: [string, string]): boolean {
  const { role } = roleOf(name, 'number');
  return role === 'page' || role === 'offset';
}

/** Confluence gives links from the root of the site, which `_links.base` names, and which may have a path. */
function underBase({ body, url }: Page, reference: string): string {
  const base = at(body, ['_links', 'base']);
  if (typeof base !== 'string' || !/^\/(?!\/)/.test(reference)) return reference;
  // Only its path counts, since a site behind a gateway names a host that takes other credentials.
  const root = URL.parse(base, url)?.pathname.replace(/\/$/, '') ?? '';
  if (reference.startsWith(`${root}/`)) return reference;
  const { pathname } = new URL(url);
  return pathname.slice(0, Math.max(0, pathname.indexOf(`${root}/`))) + root + reference;
}

/** `before` may be a direction or a mere filter. The links tell which: going back, the previous page has a new one. */
export function inDirection(
  way: Pagination,
  list: List,
  page: Page,
  forward: Step | undefined,
  previous: unknown,
): Step | undefined {
  if (!way.backParameter || !goesBackward(way, list)) return forward;
  const { name } = way.backParameter;
  if (forward?.link?.url.searchParams.has(name)) return forward;
  const back = typeof previous === 'string' && previous ? toUrl(page, list, previous) : undefined;
  const edge = back?.link?.url.searchParams.get(name);
  return edge && edge !== new URL(page.url).searchParams.get(name) ? back : undefined;
}
