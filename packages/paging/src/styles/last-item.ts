import { inputFor, type PageInput, valueIn, withRole, withValue } from '../inputs.ts';
import { idPathOf } from '../item-id.ts';
import type { List } from '../list.ts';
import { FIELDS, plain } from '../names.ts';
import { findField } from '../shape/fields.ts';
import { at, countOf, isGiven, isRecord, textOf } from '../values.ts';
import { backParameterOf, goesBackward } from './direction.ts';
import type { Step, Style } from './style.ts';

/** The id of the last item, as in Stripe's `starting_after`, Shopify's `since_id` or Elasticsearch's `search_after`. */
export const lastItem: Style = {
  named: false,

  recognise({ inputs, fields, promised }) {
    const isReply = promised !== undefined;
    const isPaged = withRole(inputs, 'size').length > 0 || findField(fields, FIELDS.hasMore, 'flag') !== undefined;
    const takesId = ({ role, sure, name, shape }: PageInput): boolean => {
      // OpenStack's marker is an id, and so is Prisma's cursor.
      if (role === 'cursor') return isReply && /^(marker|cursor)$/.test(name);
      // As text, `since` is nearly always a time.
      if (name === 'since' || name === 'until') return isReply && shape === 'number';
      return sure === true || isPaged || isReply;
    };
    const back = backParameterOf(inputs);
    return [...withRole(inputs, 'after', 'cursor'), ...withRole(inputs, 'before')].filter(takesId).map((input) => ({
      style: 'last-item',
      parameter: input.parameter,
      ...(input.role !== 'before' && back),
    }));
  },

  guide(way, list) {
    const backward = way.backParameter !== undefined && goesBackward(way, list);
    const parameter = backward ? way.backParameter : way.parameter;
    const target = parameter && inputFor(list.inputs, parameter);
    let path = way.next;
    let fromStart: boolean | undefined;
    return ({ items }) => {
      if (!target || items.length === 0) return undefined;
      path ??= keyFor(target, items);
      const ids = items.map((item) => at(item, path));
      fromStart ??= edgeFor(target, ids, backward, list);
      if (fromStart === undefined) return undefined;
      const [edge, ...rest] = fromStart ? ids : ids.reverse();
      if (!isGiven(edge)) return undefined;
      const to = (id: unknown): Step => ({ input: withValue(list.input, target, id), key: textOf(id) });
      const isDoubtful = !target.sure || target.role === 'cursor';
      return { ...to(edge), ...(isDoubtful && rest.length > 0 && { control: to(rest.at(-1)) }) };
    };
  },
};

/** The field of an item that an input takes: `cursor` for `after`, `ShardId` for `ExclusiveStartShardId`, or its id. */
function keyFor({ name }: PageInput, items: unknown[]): string[] | undefined {
  const [item] = items;
  if (!isRecord(item)) return [];
  const stem = name.replace(/^(exclusivestart|start(ing)?after|after|since|last|from|min|max|before|until)/, '');
  const wanted = name === 'searchafter' ? ['sort'] : stem === 'id' ? [] : [stem, 'cursor', 'pagingtoken'];
  const key = wanted.map((one) => Object.keys(item).find((own) => plain(own) === one)).find(Boolean);
  return key === undefined ? idPathOf(items) : [key];
}

/**
 * Whether the next page lies beyond the first item and not the last. Nothing if the input leads away from it:
 * `since_id` compares ids, so it goes on only from a page that is in their order.
 */
function edgeFor(target: PageInput, ids: unknown[], backward: boolean, list: List): boolean | undefined {
  if (list.stated.style || /^(start|ending|search|exclusive|marker|cursor|page)/.test(target.name)) return backward;
  const order = orderOf(ids);
  const isAsked = isGiven(valueIn(list.input, target.parameter));
  // One item shows no order, and if the caller asked for just one, the wrong side of it would pass for the end.
  const asksForOne = withRole(list.inputs, 'size').some(
    ({ parameter }) => countOf(valueIn(list.input, parameter)) === 1,
  );
  if (order === 'single' && asksForOne && !isAsked && goesOnBefore(list)) return undefined;
  if (target.role === 'before') return order === 'falling' ? false : isAsked ? order !== 'single' : undefined;
  // A plain `after` means later in the list, unless the list has `before` for that.
  if (target.name.startsWith('after')) return order === 'falling' && !isAsked && goesOnBefore(list) ? undefined : false;
  return order === 'falling' || order === 'none' ? undefined : false;
}

/** Discord lists the newest first, and its `before` and `after` compare ids. OpenAI's follow the list's order. */
const goesOnBefore = ({ inputs, known }: List): boolean =>
  withRole(inputs, 'before').length > 0 && known.hasMore === undefined;

function orderOf(ids: unknown[]): 'rising' | 'falling' | 'none' | 'single' | 'opaque' {
  const texts = ids.map(textOf);
  if (!texts.every((text) => /^\d+$/.test(text))) return 'opaque';
  const numbers = texts.map(BigInt);
  if (numbers.length === 1) return 'single';
  const rises = numbers.slice(1).map((id, index) => id > (numbers[index] ?? id));
  if (rises.every(Boolean)) return 'rising';
  return rises.some(Boolean) ? 'none' : 'falling';
}
