import { unsettled } from '../fault.ts';
import type { List } from '../list.ts';
import { FIELDS, plain } from '../names.ts';
import { type Field, labelOf } from '../shape/fields.ts';
import { candidateLists, isAside, resourceOf, weightiest } from '../shape/lists.ts';
import { at, isGiven, samePath } from '../values.ts';
import type { Reply } from './reply.ts';

/** The setting that names a list as the items. */
export const itemsSetting = (path: string[] = ['…']): string => `items: [${path.map((key) => `'${key}'`).join(', ')}]`;

/** Whether the schema of the reply has a field at this path. */
export const isDocumented = ({ documented }: List, path: string[] | undefined): boolean =>
  documented.fields.some((field) => samePath(field.path, path));

/** Finds the items in each reply of one list. Throws if several lists have a claim. */
export class ItemFinder {
  /** Where the items are, once a reply has had some. */
  path: string[] | undefined;
  readonly #list: List;
  readonly #needsItems: boolean;

  constructor(list: List, needsItems: boolean) {
    this.#list = list;
    this.#needsItems = needsItems;
  }

  /** Where this reply has its items, or would have them. */
  locate(reply: Reply): string[] | undefined {
    const { stated, known, documented } = this.#list;
    if (stated.items) return stated.items;

    if (this.path?.length === 0) return this.path;

    const expected = known.items ? [known.items] : documented.lists;
    const { paths, byName } = this.#candidatesIn(reply, expected);
    const filled = paths.filter((path) => isGiven(at(reply.body, path)));
    const claims = this.path
      ? [this.path, ...filled.filter((path) => path.length === this.path?.length && !samePath(path, this.path))]
      : filled;
    const path = claims[0] ?? paths[0] ?? expected[0];
    const isContested = claims.length > 1 && !(byName && Array.isArray(at(reply.body, path)));
    const rivals = isContested ? claims.slice(1) : path ? this.#rivalsOf(path, reply, byName) : [];
    if (path && rivals.length > 0 && this.#needsItems) {
      const names = [path, ...rivals].map((one) => labelOf({ path: one }));
      throw unsettled(`the reply holds several lists, ${names.join(' and ')}`, itemsSetting(claims[0] ?? rivals[0]));
    }
    [this.path] = claims;
    return path;
  }

  #candidatesIn({ body, fields }: Reply, expected: string[][]): { paths: string[][]; byName: boolean } {
    const { action, documented, known } = this.#list;
    if (Array.isArray(body)) return { paths: [[]], byName: true };
    const present = expected.filter((path) => Array.isArray(at(body, path)));
    if (present.length > 0) return { paths: present, byName: documented.byName || known.declaredBy !== undefined };
    // A list that the document tells from the items does not stand in for them. An undocumented one may.
    const open = fields.filter(({ path }) => expected.length === 0 || !isDocumented(this.#list, path));
    const { lists, byName } = candidateLists(open, action);
    return { paths: (byName ? lists : weightiest(lists)).map(({ path }) => path), byName };
  }

  /**
   * The full lists beside the likeliest one that put it in doubt. A name such as `data` leaves none. A list that is named
   * for the path is doubted only if it is empty, since related records often stand beside it.
   */
  #rivalsOf(path: string[], { fields, body }: Reply, byName: boolean): string[][] {
    const { known, action } = this.#list;
    const name = plain(path.at(-1) ?? 'data');
    const isEmpty = this.path === undefined && !isGiven(at(body, path));
    if (FIELDS.items.has(name) || known.declaredBy || (!isEmpty && name === resourceOf(action.path))) return [];
    const isRival = (field: Field): boolean =>
      field.shape === 'list' && isGiven(field.node) && !isAside(field) && (field.holdsRecords || (isEmpty && !byName));
    const beside = fields.filter((field) => field.path.length === path.length && !samePath(field.path, path));
    return beside.filter(isRival).map((field) => field.path);
  }
}
