import type { List } from '../list.ts';
import { FIELDS, type Names } from '../names.ts';
import { type Field, findField, labelOf, named } from '../shape/fields.ts';
import { goesBackward } from '../styles/direction.ts';
import { at, countOf, flagOf } from '../values.ts';
import type { Reply } from './reply.ts';

/** A value that a reply states, and where. */
export interface Sign<Value> {
  value: Value;
  label: string;
}

/** What a reply says of the list as a whole. */
export interface Signs {
  /** Whether more follow, in so many words. */
  more: Sign<boolean> | undefined;
  /** The same, from a field that may mean something else. */
  likelyMore: Sign<boolean> | undefined;
  total: Sign<number> | undefined;
  estimate: Sign<number> | undefined;
  pageCount: Sign<number> | undefined;
  pageNumber: number | undefined;
  /** The page size that the server used. */
  size: number | undefined;
  range: ContentRange | undefined;
}

/** A `Content-Range` header that counts items, as in `items 0-9/25`. */
export interface ContentRange {
  unit: string | undefined;
  start: number | undefined;
  total: number | undefined;
}

/** Reads the signs of a reply. */
export function signsIn(reply: Reply, list: List): Signs {
  const { known, inputs } = list;
  // A field that is named like the input for the page size echoes it, even if it is called `count`.
  const isSize = ({ names }: Field): boolean => inputs.some(({ role, name }) => role === 'size' && name === names[0]);
  const fields = reply.fields.filter(({ shape }) => shape !== 'object' && shape !== 'list');
  // Elasticsearch has a `total` of its shards before that of its hits.
  const counts = fields.filter(({ node, path }) => countOf(node) !== undefined && path[0] !== '_shards');
  const flags = fields.filter(({ node }) => flagOf(node) !== undefined);
  const words = flags.filter(({ node }) => countOf(node) === undefined);
  const count = (names: Names, among = counts) => signOf(findField(among, names), countOf);
  const stated = <Value>(path: string[] | undefined, read: (value: unknown) => Value | undefined) =>
    path && signOf({ path, node: at(reply.body, path) }, read);

  const range = contentRange(reply.headers['content-range']);
  const remaining = count(FIELDS.remaining);
  const next = reply.links.get('next');
  const isLowerBound = findField(fields, named('totalrelation'))?.node === 'gte';
  return {
    more:
      (goesBackward(known, list) ? signOf(findField(flags, FIELDS.hasPrevious), flagOf) : undefined) ??
      stated(known.hasMore, flagOf) ??
      signOf(findField(flags, FIELDS.hasMore), flagOf) ??
      signOf(findField(words, FIELDS.isLast), (value) => !flagOf(value)) ??
      signOf({ path: ['the next link'], node: next?.results }, flagOf),
    likelyMore:
      signOf(
        findField(words, FIELDS.maybeMore) ??
          findField(flags, named('more')) ??
          words.find(({ names }) => /^hasmore/.test(names[0])),
        flagOf,
      ) ??
      signOf(findField(words, FIELDS.maybeLast), (value) => !flagOf(value)) ??
      (remaining && { ...remaining, value: remaining.value > 0 }) ??
      (isLowerBound ? { value: true, label: 'a total that is only a lower bound' } : undefined),
    total:
      stated(known.total, countOf) ??
      count(
        FIELDS.total,
        counts.filter((field) => !isSize(field) && !field.names.some((name) => name === 'pagestotal')),
      ) ??
      signOf(totalOfList(counts, reply), countOf) ??
      signOf({ path: ['content-range'], inHeader: true, node: range?.total }, countOf),
    estimate: count(FIELDS.estimate),
    pageCount: stated(known.pageCount, countOf) ?? count(FIELDS.pageCount),
    pageNumber: count(FIELDS.pageNumber)?.value,
    size: count(FIELDS.size)?.value,
    range,
  };
}

/** What any list holds. */
const ITEM_WORDS = /^(item|record|result|row|entrie|element|object|hit|matche|doc|found|available)$/;

/** A total that is named for its list: `total_users` or `user_count` beside `users`, or `recordsTotal` beside any. */
function totalOfList(counts: Field[], { fields }: Reply): Field | undefined {
  const lists = fields.filter(({ shape }) => shape === 'list').map(({ names }) => names[0].replace(/s$/, ''));
  return counts.find(({ names: [name] }) => {
    const subject = name.replace(/^(total)?(num(ber)?(of)?)?/, '').replace(/(total)?(count)?$/, '');
    const one = subject.replace(/s$/, '');
    return subject !== name && (lists.includes(one) || ITEM_WORDS.test(one));
  });
}

function signOf<Value>(
  field: Pick<Field, 'path' | 'inHeader' | 'node'> | undefined,
  read: (value: unknown) => Value | undefined,
): Sign<Value> | undefined {
  const value = field && read(field.node);
  return field && value !== undefined ? { value, label: labelOf(field) } : undefined;
}

function contentRange(header: string | string[] | undefined): ContentRange | undefined {
  const [whole, unit, start, total] = /^(?:([\w-]+)[ =])?(?:(\d+)-\d+|\*)\/(\d+|\*)$/.exec(String(header)) ?? [];
  return whole && unit !== 'bytes' ? { unit, start: countOf(start), total: countOf(total) } : undefined;
}
