import { FIELDS, type Names, plain, WRAPPER } from '../names.ts';

/** What a schema or a value says of one place in a reply. A `url` is text known to be one. */
export type Shape = 'list' | 'object' | 'url' | 'text' | 'number' | 'flag' | 'unknown';

/** How to look into a schema or into a value. */
export interface ShapeReader<Node> {
  shape(node: Node): Shape;
  fields(node: Node): [name: string, node: Node][];
  /** Whether the items of a list are objects. */
  holdsRecords(list: Node): boolean;
  /** Whether an object holds paging fields, though its name does not say so. */
  wraps?(object: Node): boolean;
}

/** A place in the body of a reply, or one of its headers. */
export interface Field {
  path: string[];
  inHeader?: boolean;
  shape: Shape;
  holdsRecords: boolean;
  /** Its plain name, alone and after that of the object around it. */
  names: [own: string, ...within: string[]];
  /** The value, or the schema. */
  node: unknown;
}

const MAX_DEPTH = 5;
/** An object this small may be a mere envelope, whatever its fields are called. */
const ENVELOPE_SIZE = 4;

/** The fields of a body and of its wrappers, the shallowest first. */
export function fieldsOf<Node>(body: Node, read: ShapeReader<Node>): Field[] {
  const found: Field[] = [];
  const objects: { node: Node; path: string[]; name: string }[] = [{ node: body, path: [], name: '' }];
  let hasList = false;
  for (const parent of objects) {
    const own = read.fields(parent.node).map(([key, node]) => {
      const shape = read.shape(node);
      const name = plain(key);
      const names: Field['names'] = parent.name === '' ? [name] : [name, parent.name + name];
      const holdsRecords = shape === 'list' && read.holdsRecords(node);
      return { path: [...parent.path, key], shape, holdsRecords, names, node };
    });
    hasList ||= own.some(({ shape, names }) => shape === 'list' && !FIELDS.asides.has(names[0]));
    const isEnvelope = !hasList && own.length <= (parent.path.length === 0 ? ENVELOPE_SIZE : 1);
    for (const field of own) {
      found.push(field);
      const { path, shape, names, node } = field;
      if (shape !== 'object' || path.length === MAX_DEPTH) continue;
      if (isEnvelope || WRAPPER.test(names[0]) || read.wraps?.(node)) objects.push({ node, path, name: names[0] });
    }
  }
  return found;
}

/** The shallowest field with the earliest of these names and, if any are given, one of these shapes. */
export function findField(fields: Field[], names: Pick<Names, 'rank'>, ...shapes: Shape[]): Field | undefined {
  let best: Field | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const field of fields) {
    if (shapes.length > 0 && !shapes.includes(field.shape)) continue;
    for (const name of field.names) {
      const rank = names.rank(name) ?? bestRank;
      if (rank < bestRank) [best, bestRank] = [field, rank];
    }
  }
  return best;
}

/** Names that are made up on the spot, for {@link findField}. */
export const named = (...names: string[]): Pick<Names, 'rank'> => ({
  rank: (name) => (names.includes(name) ? names.indexOf(name) : undefined),
});

/** A field as a message names it. */
export const labelOf = ({ path, inHeader }: Pick<Field, 'path' | 'inHeader'>): string =>
  inHeader ? `the header ${path[0]}` : path.join('.') || 'the body';
