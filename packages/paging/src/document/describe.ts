import type { Action, Definitions, Pagination } from '@oas/model';
import { parameterLabel } from '../inputs.ts';
import { labelOf } from '../shape/fields.ts';
import { itemPaths } from './reply.ts';

/** How an action pages, and whether that is declared or guessed, in a line each. Nothing for an action that is no list. */
export function describePagination(action: Action, definitions: Definitions): string[] {
  const { pagination } = action;
  if (!pagination) {
    return itemPaths(action, definitions).length > 0
      ? ['The document shows none; they are guessed from the reply.']
      : [];
  }
  const { items, hasMore, total, declaredBy } = pagination;
  return [
    declaredBy ? `Declared by ${declaredBy}.` : 'Guessed from the document; the replies confirm or correct it.',
    wayOn(pagination),
    items && `The items are in ${labelOf({ path: items })}.`,
    hasMore && `${labelOf({ path: hasMore })} says whether more follow.`,
    total && `${labelOf({ path: total })} is the total.`,
  ].filter((line) => line !== undefined);
}

function wayOn({ style, parameter, next, nextHeader, nextRequest, first }: Pagination): string | undefined {
  const input = parameter ? parameterLabel(parameter) : 'an input';
  const field = nextHeader ? labelOf({ path: [nextHeader], inHeader: true }) : next && labelOf({ path: next });
  const from = first === undefined ? '' : `, from ${first}`;
  const request = nextRequest ? `, by ${nextRequest.method} ${nextRequest.path}` : '';
  const ways: Record<NonNullable<typeof style>, string> = {
    none: 'there is one page',
    link: 'follows the Link header',
    'next-url': `follows the URL in ${field ?? 'the reply'}${request}`,
    cursor: `sends ${field ?? "the reply's cursor"} as ${input}`,
    'last-item': `sends the last item's ${field ?? 'id'} as ${input}`,
    page: `counts pages in ${input}${from}`,
    offset: `counts items in ${input}${from}`,
    range: 'counts items in the Range header',
  };
  return style && `Style ${style}: ${ways[style]}.`;
}

/** Whether an action is known to give its list a page at a time. */
export const hasPages = ({ pagination }: Action): boolean => pagination !== undefined && pagination.style !== 'none';
