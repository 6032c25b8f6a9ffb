import { type Action, inferPagination, type Pagination } from '@oas/model';
import { FOLLOWERS, goesBackward, isGiven, type Position } from './follow.ts';
import { pageInputs } from './inputs.ts';
import { at } from './reply.ts';

/** What is said of an action's paging before any reply. */
export interface Expectation {
  /** The caller's word, which nothing overrules. */
  override: Partial<Pagination>;
  /** The document's word, with the caller's on top. */
  known: Partial<Pagination>;
}

/** A caller who names another style than the document's keeps only its word on where the items are. */
export function expectationOf({ pagination }: Action, given: Partial<Pagination> = {}): Expectation {
  const override = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const agrees = given.style === undefined || given.style === pagination?.style;
  return { override, known: { ...(agrees ? pagination : { items: pagination?.items }), ...override } };
}

/** The style of a list, from its first page: the first that leads on. Counting is for servers that name no pages. */
export function chooseStyle(action: Action, expectation: Expectation, first: Position): Pagination | undefined {
  const candidates = candidatesFor(action, expectation, first);
  const leading = candidates.find((paging) => FOLLOWERS[paging.style]?.(paging, first));
  if (leading) return leading;
  const ending = candidates.find((paging) => marksLastPage(paging, expectation, first));
  const counting = candidates.find(({ style, parameter }) => parameter && !FOLLOWERS[style]);
  return hasMore(expectation.known, first) ? (counting ?? ending) : (ending ?? counting);
}

/** What the reply's flag says of further pages in the caller's direction, if it has one. */
export function hasMore(
  paging: Partial<Pagination>,
  { reply: { result, shape }, input }: Position,
): boolean | undefined {
  const path = (goesBackward(paging, input) && shape.hasPrevious) || (paging.hasMore ?? shape.hasMore);
  const flag = at(result.body, path);
  return typeof flag === 'boolean' ? flag : undefined;
}

function candidatesFor(action: Action, { known, override }: Expectation, { reply }: Position): Pagination[] {
  const inferred = inferPagination(pageInputs(action, known), reply.shape);
  const { style } = known;
  const expected = style ? [{ ...inferred.find((paging) => paging.style === style), ...known, style }] : [];
  if (override.style) return expected;

  const link: Pagination = { ...inferred.find(({ backParameter }) => backParameter), ...known, style: 'link' };
  // A guess must not repeat a write unless the server asks for it.
  const guesses = action.effect === 'read' ? inferred : inferred.filter(({ next }) => next);
  return [link, ...expected, ...guesses.map((paging) => ({ ...paging, ...override }))];
}

/** Whether the server pages in this style, and by naming no next page says that there is none. */
function marksLastPage({ style, next }: Pagination, { known }: Expectation, { reply }: Position): boolean {
  if (style !== 'link') return next !== undefined && !isGiven(at(reply.result.body, next));
  return known.style === 'link' || ['first', 'last', 'prev', 'previous'].some((relation) => reply.links.has(relation));
}
