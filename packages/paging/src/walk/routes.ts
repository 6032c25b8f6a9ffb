import type { Pagination } from '@oas/model';
import { inputFor, type PageInput, sameParameter, valueIn, withRole } from '../inputs.ts';
import type { List } from '../list.ts';
import type { Page } from '../reply/page.ts';
import { nextIn } from '../reply/reply.ts';
import type { Role } from '../roles.ts';
import { backParameterOf } from '../styles/direction.ts';
import { recognise, STYLES } from '../styles/index.ts';
import { showsLinks } from '../styles/link.ts';
import type { Guide, Step } from '../styles/style.ts';
import { isGiven, textOf } from '../values.ts';

/** A way of paging that leads on from the first page. */
export interface Route {
  way: Pagination;
  /** Whether the server names each next page. */
  named: boolean;
  /** Its input may as well be a filter, and nothing promises more. If it leads nowhere, that is no fault. */
  isHunch: boolean;
  guide: Guide;
  step: Step;
}

/** What the first page shows of the way onward. */
export interface Outlook {
  /** The routes to try, the surest first. */
  routes: Route[];
  /** The reply has a place for the next page, and it is empty. */
  showsEnd: boolean;
}

/** Finds the routes from a first page. `promised` is whether it says that more follow. */
export function outlookFrom(first: Page, list: List, promised: boolean): Outlook {
  const routes: Route[] = [];
  const ended: Pagination[] = [];
  for (const way of waysFor(first, list, promised)) {
    if (way.style === undefined || way.style === 'none' || routes.some((route) => isSame(route.way, way))) continue;
    const { named, guide: guideFor } = STYLES[way.style];
    const guide = guideFor(way, list);
    const step = guide(first);
    if (!step) {
      if (named && (way.style === 'link' ? showsLinks(first) : isBlank(nextIn(first, way)))) ended.push(way);
      continue;
    }
    // Beside an empty `next_cursor`, a field called `cursor` is this page's own.
    const isOwn = ended.some((other) => other.style === 'cursor' && sameParameter(other.parameter, way.parameter));
    const isHunch = !named && !promised && !isSure(way, list);
    if (!named || !(isOwn || isEcho(step, way, list))) routes.push({ way, named, isHunch, guide, step });
  }
  const named = routes.filter((route) => route.named);
  // An input that takes the server's cursor is not counted in.
  const isFree = ({ way }: Route): boolean =>
    ![...(isOnlyNamed(list.known) ? [] : [list.known]), ...named.map((route) => route.way)].some(
      (other) => other.style === 'cursor' && sameParameter(other.parameter, way.parameter),
    );
  const counted = routes.filter((route) => !route.named && isFree(route));
  const weight = ({ way }: Route): number => weightOf(way, first, list);
  return { routes: [...named, ...counted.sort((a, b) => weight(b) - weight(a))], showsEnd: ended.length > 0 };
}

/** Whether a cursor was guessed from the name of its input alone, which leaves open that it takes an id. */
const isOnlyNamed = ({ next, nextHeader, declaredBy }: Pagination): boolean => !(next ?? nextHeader ?? declaredBy);

const ROLES: Partial<Record<NonNullable<Pagination['style']>, Role>> = {
  cursor: 'cursor',
  page: 'page',
  offset: 'offset',
  range: 'range',
  'last-item': 'after',
};

function waysFor({ fields }: Page, list: List, promised: boolean): Pagination[] {
  const { stated, known } = list;
  const inferred = recognise({ inputs: inputsOf(list), fields, promised: promised || stated.style !== undefined });
  const like = inferred.find(
    ({ style, parameter }) => style === known.style && (!known.parameter || sameParameter(parameter, known.parameter)),
  );
  const [taker] = withRole(list.inputs, 'cursor', 'after');
  const place = known.next || known.nextHeader ? { next: known.next, nextHeader: known.nextHeader } : {};
  const expected = {
    ...(known.style === 'cursor' && taker && { parameter: taker.parameter }),
    ...like,
    ...known,
    ...place,
  };
  if (stated.style) return [{ ...backParameterOf(list.inputs), ...expected }];

  const link: Pagination = { ...backParameterOf(list.inputs), ...known, style: 'link' };
  const byPath: Pagination[] =
    stated.next || stated.nextHeader ? [{ style: 'cursor', parameter: taker?.parameter }, { style: 'next-url' }] : [];
  const guesses = [...inferred, ...byPath].map((way) => ({ ...way, ...stated }));
  return known.declaredBy ? [expected, link, ...guesses] : [link, expected, ...guesses];
}

/** The action's inputs. One that the document or the user names has the role of its style, whatever it is called. */
function inputsOf({ inputs, known: { parameter, style } }: List): PageInput[] {
  if (!parameter) return inputs;
  const own = inputFor(inputs, parameter);
  const role =
    style === undefined ? (own.role ?? 'cursor') : style === 'cursor' ? (own.role ?? 'cursor') : ROLES[style];
  return role && role !== own.role ? [{ ...own, role, sure: true }, ...inputs.filter((one) => one !== own)] : inputs;
}

/** Whether someone has said, or its name leaves no doubt, that the input of a way is a position of that kind. */
export function isSure({ parameter, declaredBy }: Pagination, { stated, inputs }: List): boolean {
  if (!parameter || stated.style || stated.parameter || declaredBy) return true;
  const { sure, name, role } = inputFor(inputs, parameter);
  return role !== 'cursor' && (sure === true || /(offset|page)$/.test(name));
}

const isSame = (one: Pagination, other: Pagination): boolean =>
  one.style === other.style &&
  sameParameter(one.parameter, other.parameter) &&
  String(one.next ?? one.nextHeader) === String(other.next ?? other.nextHeader);

/** An offset that comes back as the caller gave it is the current one. */
function isEcho({ key }: Step, { parameter }: Pagination, { input, inputs }: List): boolean {
  return (
    parameter !== undefined &&
    inputFor(inputs, parameter).role === 'offset' &&
    key === textOf(valueIn(input, parameter))
  );
}

/** Whether a field is there, and says that there is nothing. */
export const isBlank = (value: unknown): boolean => value !== undefined && (!isGiven(value) || textOf(value) === '-1');

/** Where an action can count in several ways, the one that the caller or the reply uses comes first. */
function weightOf({ style, parameter, declaredBy }: Pagination, first: Page, { input, inputs }: List): number {
  if (declaredBy || !parameter) return 8;
  const { name, sure } = inputFor(inputs, parameter);
  const isUsed = valueIn(input, parameter) !== undefined;
  const isShown = first.fields.some(({ names }) => names[0] === name) || (style === 'page' && first.pageCount);
  return style === 'last-item' ? Number(sure ?? 0) - 0.5 : (isUsed ? 4 : 0) + (isShown ? 2 : 0) + Number(sure ?? 0);
}
