import { fillTemplate } from '@oas/core';
import type { Pagination } from '@oas/model';
import { withRole } from '../inputs.ts';
import type { List } from '../list.ts';
import { FIELDS } from '../names.ts';
import type { Page } from '../reply/page.ts';
import { asNext, nextIn } from '../reply/reply.ts';
import { findField } from '../shape/fields.ts';
import { hrefOf, textOf } from '../values.ts';
import { backParameterOf } from './direction.ts';
import type { Step, Style } from './style.ts';
import { inDirection, toUrl } from './url.ts';

/** A URL in the reply, as OData, Twilio, Django REST, HAL and JSON:API give one. */
export const nextUrl: Style = {
  named: true,

  recognise({ inputs, fields }) {
    // With no input to take it as a cursor, `next` can only be a URL.
    const takesCursor =
      withRole(inputs, 'cursor', 'after').length > 0 || withRole(inputs, 'page').some(({ shape }) => shape === 'text');
    const field =
      findField(fields, FIELDS.nextUrl, 'url', 'text', 'unknown') ??
      findField(fields, FIELDS.next, 'url') ??
      fields.find(({ names, shape }) => shape === 'url' && /^next.*(ur[il]|link|href)$/.test(names[0])) ??
      (takesCursor ? undefined : findField(fields, FIELDS.next, 'text', 'unknown'));
    return field ? [{ style: 'next-url', ...asNext(field), ...backParameterOf(inputs) }] : [];
  },

  guide: (way, list) => (page) => {
    const previous = findField(page.fields, FIELDS.previousUrl) ?? findField(page.fields, FIELDS.previous);
    return inDirection(way, list, page, forward(way, list, page), hrefOf(previous?.node));
  },
};

function forward(way: Pagination, list: List, page: Page): Step | undefined {
  const next = hrefOf(nextIn(page, way));
  if (typeof next !== 'string' || next === '') return undefined;
  if (way.nextRequest) return toUrl(page, list, throughOperation(way, list, next), way.nextRequest.method);
  // Any text is a relative URL, but a bare word or number is a cursor, and so is base64 with a slash in it.
  return /^[./]|\?|^https?:/i.test(next) || (list.known.style === 'next-url' && next.includes('/'))
    ? toUrl(page, list, next)
    : undefined;
}

/** Azure may name another operation for the next page. One of its inputs takes the link, in a path as it is. */
function throughOperation({ nextRequest, parameter }: Pagination, { input, baseUrl = '' }: List, next: string): string {
  const inPath = parameter?.in !== 'query';
  const path = fillTemplate(nextRequest?.path ?? '', (name) =>
    name === parameter?.name ? next.replace(/^\//, '') : encodeURIComponent(textOf(input.path?.[name])),
  );
  const target = inPath && /^https?:\/\//i.test(next) ? next : baseUrl.replace(/\/?(\?.*)?$/, '') + path;
  const present = new URLSearchParams(target.split('?')[1]);
  const added = new URLSearchParams(inPath ? {} : { [parameter.name]: next });
  for (const name of nextRequest?.query ?? []) {
    const value = input.query?.[name];
    if (value !== undefined && !present.has(name) && !added.has(name)) added.set(name, textOf(value));
  }
  return added.size === 0 ? target : `${target}${target.includes('?') ? '&' : '?'}${added}`;
}
