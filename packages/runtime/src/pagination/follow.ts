import { type Input, isObject, type Pagination } from '@oas/model';
import { stringifyJson } from '@oas/serialize';
import { valueIn, withValue } from './inputs.ts';
import { at, hrefOf, looksLikeUrl, type Reply } from './reply.ts';

/** The request for another page. */
export interface Step {
  input: Input;
  url?: URL;
  /** Equal for steps that lead to the same page. */
  key: string;
}

/** A page, as the styles see it. */
export interface Position {
  reply: Reply;
  items: unknown[];
  /** The caller's own input. */
  input: Input;
}

/** A reply that says more pages follow, but not so that they can be fetched. */
export class PagingFault extends Error {}

/** The styles in which the server names the next page. Each gives nothing when this reply names none. */
export const FOLLOWERS: Partial<
  Record<Pagination['style'], (paging: Pagination, position: Position) => Step | undefined>
> = {
  link(paging, position) {
    const { links } = position.reply;
    return alongLinks(paging, position, links.get('next'), links.get('prev') ?? links.get('previous'));
  },

  'next-url'(paging, position) {
    const { result, shape } = position.reply;
    const next = hrefOf(at(result.body, paging.next));
    // Any text is a relative URL, but a bare word or number is a cursor.
    const isReference = typeof next === 'string' && /[/?]/.test(next);
    return alongLinks(paging, position, isReference ? next : undefined, hrefOf(at(result.body, shape.previous)));
  },

  cursor(paging, position) {
    const { result, shape } = position.reply;
    const backward = goesBackward(paging, position.input);
    const forward = paging.next ? at(result.body, paging.next) : position.reply.cursor;
    const cursor = backward ? at(result.body, shape.previous) : forward;
    if (looksLikeUrl(cursor) && !/token|cursor/i.test(String(paging.next))) return toUrl(position, cursor);
    return toCursor(paging, position.input, cursor);
  },

  'last-item'(paging, { input, items }) {
    const edge = items.at(goesBackward(paging, input) ? 0 : -1);
    return toCursor(paging, input, at(edge, paging.next ?? ['id']));
  },
};

/** Whether the caller asked for what lies before a point, and not for what lies between two. */
export function goesBackward({ parameter, backParameter }: Partial<Pagination>, input: Input): boolean {
  return isGiven(valueIn(input, backParameter)) && !isGiven(valueIn(input, parameter));
}

/** APIs mark the end with each of these. */
export function isGiven(cursor: unknown): boolean {
  if (isObject(cursor)) return Object.keys(cursor).length > 0;
  return Boolean(cursor) && cursor !== '0';
}

function toCursor(paging: Pagination, input: Input, cursor: unknown): Step | undefined {
  const parameter = goesBackward(paging, input) ? paging.backParameter : paging.parameter;
  if (!parameter || !isGiven(cursor)) return undefined;
  return { input: withValue(input, parameter, cursor), key: cursorKey(cursor) };
}

/** The key of the step to a cursor. */
export const cursorKey = (cursor: unknown): string => (isObject(cursor) ? stringifyJson(cursor) : String(cursor));

/** `before` may be a direction or a mere filter. The links tell which: going back, the previous page has a new one. */
function alongLinks(
  paging: Pagination,
  position: Position,
  next: string | undefined,
  previous: unknown,
): Step | undefined {
  const forward = next ? toUrl(position, next) : undefined;
  if (!paging.backParameter || !goesBackward(paging, position.input)) return forward;
  const { name } = paging.backParameter;
  if (forward?.url?.searchParams.has(name)) return forward;
  const back = typeof previous === 'string' && previous ? toUrl(position, previous) : undefined;
  const edge = back?.url?.searchParams.get(name);
  return edge && edge !== new URL(position.reply.url).searchParams.get(name) ? back : undefined;
}

function toUrl({ reply, input }: Position, reference: string): Step {
  const url = URL.canParse(reference, reply.url) ? new URL(reference, reply.url) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new PagingFault('the link to the next page is not an HTTP URL');
  }
  url.hash = '';
  return { input: { ...input, body: undefined }, url, key: url.href };
}
