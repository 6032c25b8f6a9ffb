import { FIELDS, plain } from './names.ts';

/** What a schema or a value says of one place in a response. A `url` is text known to be one. */
export type Shape = 'list' | 'object' | 'url' | 'text' | 'number' | 'flag' | 'unknown';

/** How to look into a schema or into a value. */
export interface ReadShape<Node> {
  shape(node: Node): Shape;
  fields(node: Node): [name: string, node: Node][];
  /** How much a list looks like the items, among lists whose names tell nothing. */
  weight(list: Node): number;
}

/** A place in a response body. */
export interface Field {
  path: string[];
  shape: Shape;
  weight: number;
  /** Its plain name, alone and after that of the object around it. */
  names: string[];
}

/** The parts of a response that bear on paging, each by its path. */
export interface ListShape {
  fields: Field[];
  items: string[] | undefined;
  /** What marks them out from other lists: a telling name, their weight, or only that they come first. */
  itemsBy: 'name' | 'weight' | 'order';
  nextUrl: string[] | undefined;
  /** A cursor that only a page with a successor has. */
  nextCursor: string[] | undefined;
  previous: string[] | undefined;
  hasMore: string[] | undefined;
  hasPrevious: string[] | undefined;
  total: string[] | undefined;
  pageCount: string[] | undefined;
  pageNumber: string[] | undefined;
}

/** The last word of a path, as in `/v1/users`, `/Users.json` and `/users.list`. */
const RESOURCE = /[/.:]([\p{L}_-]+?)(?:\.json|\.list)?\/?(?:[?#]|$)/u;
const TELLING_NAMES = new Set(Object.values(FIELDS).flat());
const MAX_DEPTH = 3;
/** An object this small may be a mere envelope, whatever its fields are called. */
const ENVELOPE_SIZE = 4;

/** Finds the items and paging fields of a response body, or of its schema. `path` is that of the operation. */
export function readListShape<Node>(body: Node, read: ReadShape<Node>, path: string): ListShape {
  const fields = fieldsOf(body, read);
  const telling = fields.filter(({ names }) => names.some((name) => TELLING_NAMES.has(name)));
  const find = (names: readonly string[], ...shapes: Shape[]) => findField(telling, names, shapes)?.path;
  const resource = plain(RESOURCE.exec(path)?.[1] ?? '');
  return {
    fields,
    ...(read.shape(body) === 'list' ? { items: [], itemsBy: 'name' } : itemsIn(fields, resource)),
    nextUrl: find(FIELDS.nextUrl, 'url', 'text', 'unknown') ?? find(FIELDS.next, 'url'),
    nextCursor: find(FIELDS.nextCursor, 'text', 'number', 'unknown'),
    previous: find([...FIELDS.previousUrl, ...FIELDS.previous], 'url', 'text', 'number'),
    hasMore: find(FIELDS.hasMore, 'flag'),
    hasPrevious: find(FIELDS.hasPrevious, 'flag'),
    total: find(FIELDS.total, 'number'),
    pageCount: find(FIELDS.pageCount, 'number'),
    pageNumber: find(FIELDS.pageNumber, 'number'),
  };
}

/** The shallowest field with the earliest of these names and one of these shapes. */
export function findField(fields: Field[], names: readonly string[], shapes: Shape[]): Field | undefined {
  let best: Field | undefined;
  let bestRank = names.length;
  for (const field of fields) {
    if (!shapes.includes(field.shape)) continue;
    for (const name of field.names) {
      const rank = names.indexOf(name);
      if (rank < 0 || rank >= bestRank) continue;
      best = field;
      bestRank = rank;
    }
  }
  return best;
}

/** The fields of the body and of its wrappers, the shallowest first. */
function fieldsOf<Node>(body: Node, read: ReadShape<Node>): Field[] {
  const found: Field[] = [];
  const objects = [{ node: body, path: [] as string[], name: '' }];
  for (const parent of objects) {
    const entries = read.fields(parent.node);
    const isEnvelope =
      parent.path.length === 0 &&
      entries.length <= ENVELOPE_SIZE &&
      !entries.some(([key, node]) => read.shape(node) === 'list' && !FIELDS.asides.includes(plain(key)));
    for (const [key, node] of entries) {
      const path = [...parent.path, key];
      const shape = read.shape(node);
      const name = plain(key);
      const names = parent.name === '' ? [name] : [name, parent.name + name];
      found.push({ path, shape, weight: shape === 'list' ? read.weight(node) : 0, names });
      const mayWrap = isEnvelope || FIELDS.wrappers.includes(name);
      if (shape === 'object' && mayWrap && path.length < MAX_DEPTH) objects.push({ node, path, name });
    }
  }
  return found;
}

function itemsIn(fields: Field[], resource: string): Pick<ListShape, 'items' | 'itemsBy'> {
  const lists = fields.filter(({ shape }) => shape === 'list');
  if (lists.length === 0) return { items: undefined, itemsBy: 'weight' };
  const candidates = lists.filter(({ names: [name = ''] }) => name === resource || !FIELDS.asides.includes(name));
  const shallowest = candidates.filter(({ path }) => path.length === candidates[0]?.path.length);
  const named = findField(shallowest, [...FIELDS.items, resource], ['list']);
  if (named) return { items: named.path, itemsBy: 'name' };
  const [best, second] = shallowest.toSorted((a, b) => b.weight - a.weight);
  // With nothing else on offer, what is usually an aside may be the point: a list of links, or of fields.
  const chosen = best ?? lists.find(({ names: [name = ''] }) => resource.endsWith(name));
  return { items: chosen?.path, itemsBy: second && second.weight === best?.weight ? 'order' : 'weight' };
}
