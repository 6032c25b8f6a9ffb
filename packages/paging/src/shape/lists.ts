import type { Action } from '@oas/model';
import { FIELDS, plain } from '../names.ts';
import type { Field } from './fields.ts';

/** The lists of a reply that may be its items. */
export interface Candidates {
  /** The likeliest first. */
  lists: Field[];
  /** Whether their names say so. Otherwise they are only the lists that nothing speaks against. */
  byName: boolean;
}

/** The last word of a path, as in `/v1/users`, `/Users.json` and `/users.list`. */
const RESOURCE = /[/.:]([\p{L}_-]+?)(?:\.json|\.list)?\/?(?:[?#]|$)/u;

/** The plain name of what a path leads to. */
export const resourceOf = (path: string): string => plain(RESOURCE.exec(path)?.[1] ?? '');

/** Among the fields of a body or of its schema, finds the lists that could be the items. */
export function candidateLists(fields: Field[], { path, operationId = '' }: Action): Candidates {
  const lists = fields.filter(({ shape }) => shape === 'list');
  if (lists.length === 0) return { lists, byName: false };
  const resource = resourceOf(path);
  const operation = plain(operationId);
  const isSubject = (name: string): boolean => name === resource || (name.length > 3 && operation.endsWith(name));
  const proper = lists.filter((list) => isSubject(list.names[0]) || !isAside(list));
  // With nothing else on offer, what is usually an aside may be the point: a list of links, or of fields.
  if (proper.length === 0) return { lists: lists.filter(({ names }) => resource.endsWith(names[0])), byName: false };

  const shallowest = proper.filter((list) => list.path.length === proper[0]?.path.length);
  const rankOf = ({ names: [name] }: Field): number => FIELDS.items.rank(name) ?? (isSubject(name) ? 100 : -1);
  const telling = shallowest.filter((list) => rankOf(list) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  return telling.length > 0 ? { lists: telling, byName: true } : { lists: shallowest, byName: false };
}

/** Whether a list stands beside the items. SCIM's `schemas` does, and holds only names. */
export const isAside = ({ names: [name], holdsRecords }: Field): boolean =>
  FIELDS.asides.has(name) || /^(failed|unprocessed)|errors$/.test(name) || (name === 'schemas' && !holdsRecords);

/** Records outweigh tags and ids. */
export function weightiest(lists: Field[]): Field[] {
  const records = lists.filter(({ holdsRecords }) => holdsRecords);
  return records.length > 0 ? records : lists;
}
