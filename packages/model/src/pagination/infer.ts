import type { PageParameter, Pagination } from '../generated/manifest.ts';
import { findField, type ListShape, type Shape } from './list-shape.ts';
import { FIELDS, INPUTS, plain } from './names.ts';

/** A parameter or a top-level body property, which may select a page. */
export interface PageInput extends PageParameter {
  shape: Shape;
  /** The number of its first page or item, if the document tells. */
  first?: () => number | undefined;
}

type Rule = (input: (names: readonly string[]) => PageInput | undefined, list: ListShape) => Pagination | undefined;

const CURSOR_SHAPES: Shape[] = ['text', 'number', 'unknown'];

/** Conventions, the surest first: what the server says of the next page outranks counting. */
const RULES: Rule[] = [
  function nextUrl(_, list) {
    return list.nextUrl && { style: 'next-url', next: list.nextUrl };
  },

  function cursor(input, { fields }) {
    const parameter = input([...INPUTS.cursor, ...INPUTS.after]);
    if (!parameter) return undefined;
    const name = plain(parameter.name);
    // A field named just like the parameter comes last, as it may only echo it.
    const names = [`next${name}`, ...FIELDS.nextCursor, ...FIELDS.endCursor, ...FIELDS.next, name];
    const field = findField(fields, names, parameter.shape === 'object' ? ['object'] : CURSOR_SHAPES);
    return field && { style: 'cursor', parameter, next: field.path };
  },

  function lastItem(input, { hasMore }) {
    const parameter = input(hasMore ? INPUTS.after : INPUTS.afterItem);
    return parameter && { style: 'last-item', parameter, next: ['id'] };
  },

  /** Stripe's search, Asana and Airtable put a cursor in `page` or `offset`; others give the next number. */
  function toldPosition(input, { fields }) {
    const parameter = input([...INPUTS.page, ...INPUTS.offset, ...INPUTS.start]);
    if (!parameter) return undefined;
    const name = plain(parameter.name);
    const isText = parameter.shape !== 'number';
    const field =
      findField(fields, [`next${name}`, `nextpage${name}`], isText ? CURSOR_SHAPES : ['number', 'unknown']) ??
      (parameter.shape === 'text' ? findField(fields, FIELDS.nextCursor, ['text']) : undefined) ??
      (parameter.shape === 'text' && name === 'offset' ? findField(fields, [name], ['text']) : undefined);
    return field && { style: 'cursor', parameter, next: field.path };
  },

  /** With no parameter to take it as a cursor, `next` can only be a URL. */
  function bareNext(_, { fields }) {
    const field = findField(fields, FIELDS.next, ['text', 'unknown']);
    return field && { style: 'next-url', next: field.path };
  },

  function page(input, { total }) {
    const parameter = input(INPUTS.page);
    return parameter && { style: 'page', parameter, total, first: parameter.first?.() };
  },

  function offset(input, { total }) {
    const start = input(INPUTS.size) && input(INPUTS.start);
    const parameter = input(INPUTS.offset) ?? (start?.shape === 'number' ? start : undefined);
    return parameter && { style: 'offset', parameter, total, first: parameter.first?.() };
  },

  /** Documents often leave the cursor out of the response's schema; the reply will show it. */
  function undocumentedCursor(input) {
    const parameter = input(input(INPUTS.size) ? [...INPUTS.cursor, ...INPUTS.after] : INPUTS.cursor);
    return parameter && { style: 'cursor', parameter };
  },
];

/** Every convention that an operation's inputs and response fit, the surest first. */
export function inferPagination(inputs: readonly PageInput[], list: ListShape): Pagination[] {
  const usable = inputs.filter(({ shape }) => shape !== 'flag' && shape !== 'list');
  const byName = new Map(usable.toReversed().map((input) => [plain(input.name), input]));
  const input = (names: readonly string[]) => byName.get(names.find((name) => byName.has(name)) ?? '-');
  const after = input([...INPUTS.after, ...INPUTS.cursor]);
  const before = after && input(INPUTS.before);

  return RULES.flatMap((rule) => rule(input, list) ?? []).map(({ style, parameter, next, total, first }) => ({
    style,
    ...(list.items && { items: list.items }),
    ...(parameter && { parameter: placeOf(parameter) }),
    ...(before && style !== 'page' && style !== 'offset' && { backParameter: placeOf(before) }),
    ...(next && { next }),
    ...(list.hasMore && { hasMore: list.hasMore }),
    ...(total && { total }),
    ...(first !== undefined && { first }),
  }));
}

const placeOf = (input: PageParameter): PageParameter => ({ in: input.in, name: input.name });
