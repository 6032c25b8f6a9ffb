import type { Pagination } from '@oas/model';
import { cursor } from './cursor.ts';
import { lastItem } from './last-item.ts';
import { link } from './link.ts';
import { nextUrl } from './next-url.ts';
import { offset } from './offset.ts';
import { page } from './page.ts';
import { range } from './range.ts';
import type { Clues, Style } from './style.ts';

/** The styles in which a list goes on, the surest first: what the server says of the next page outranks counting. */
export const STYLES: Record<Exclude<Pagination['style'], 'none' | undefined>, Style> = {
  link,
  'next-url': nextUrl,
  cursor,
  page,
  offset,
  range,
  'last-item': lastItem,
};

/** Every way of paging that fits, the surest first. */
export const recognise = (clues: Clues): Pagination[] =>
  Object.values(STYLES).flatMap((style) => style.recognise(clues));
