import { PagingError, unsettled } from '../fault.ts';
import type { List } from '../list.ts';
import { FIELDS, LEADS_ON } from '../names.ts';
import { type Field, labelOf } from '../shape/fields.ts';
import { candidateLists, weightiest } from '../shape/lists.ts';
import { at, isGiven, isRecord, samePath } from '../values.ts';
import { type PageResult, type Reply, readReply } from './reply.ts';
import { type Signs, signsIn } from './signs.ts';
import { statusesIn, troubleIn } from './trouble.ts';

/** A reply that is a page of the list. */
export interface Page extends Reply, Signs {
  items: unknown[];
  /** The reply has no list. Many APIs leave an empty one out. */
  lacksList: boolean;
  /** Why the list cannot be read past this page. */
  trouble: string | undefined;
}

const ITEMS = "items: ['…']";

/** Reads the replies of one list as pages. Throws a {@link PagingError} for a reply that is none. */
export class PageReader {
  readonly #list: List;
  readonly #needsItems: boolean;
  /** Where the items are, once a reply has shown it. */
  #path: string[] | undefined;
  /** Other lists that had as good a claim, and were empty. */
  #hasRivals = false;
  #first: { statuses: Map<string, string>; names: Set<string> } | undefined;

  /** Without `needsItems`, a reply may have no list or several. */
  constructor(list: List, needsItems: boolean) {
    this.#list = list;
    this.#needsItems = needsItems;
  }

  read(result: PageResult, url: string): Page {
    const { status_code, body } = result;
    const which = this.#first ? 'a later page' : 'the reply';
    if (status_code === 202) throw new PagingError(`${which} is a 202, so the list is not ready; ask again later`);
    // A gateway may answer 200 with a page of HTML.
    if (body !== null && !Array.isArray(body) && !isRecord(body)) {
      throw new PagingError(`${which} is neither a list nor an object`);
    }
    if (body === null && status_code !== 204 && !this.#isNullList(result)) throw new PagingError(`${which} is empty`);
    const reply = readReply(result, url);
    const path = this.#locate(reply);
    const items = at(body, path) ?? undefined;
    if (items !== undefined && !Array.isArray(items)) {
      throw unsettled(`${which} has no list in ${labelOf({ path: path ?? [] })}`, ITEMS);
    }
    const statuses = this.#first?.statuses ?? statusesIn(reply);
    const found = troubleIn(reply, statuses, items && path);
    const trouble = found && `${which} ${found}`;
    if (trouble && !items?.length) throw new PagingError(trouble);
    if (!items) this.#checkOmission(reply, path);
    this.#first ??= { statuses, names: new Set(reply.fields.map(({ names }) => names[0])) };
    return { ...reply, ...signsIn(reply, this.#list), items: items ?? [], lacksList: !items, trouble };
  }

  /** Go writes an empty list as `null`. An empty body looks the same here, but a read refuses that by itself. */
  #isNullList({ headers }: PageResult): boolean {
    const length = headers['content-length'];
    return !this.#path?.length && (length === undefined ? this.#list.effect === 'read' : length !== '0');
  }

  #locate(reply: Reply): string[] | undefined {
    const { action, stated, known, documented } = this.#list;
    if (stated.items) return stated.items;
    if (this.#path && !this.#hasRivals) return this.#path;
    if (!this.#path && Array.isArray(reply.body)) return this.#settle([]);

    const expected = known.items ? [known.items] : documented.lists;
    const present = expected.filter((path) => Array.isArray(at(reply.body, path)));
    if (present.length > 0) return this.#choose(reply, present, documented.byName, expected.length > 1);

    // A list that the document tells from the items does not stand in for them. An undocumented one may.
    const fields = reply.fields.filter((field) => expected.length === 0 || !this.#isDocumented(field));
    const { lists, byName } = candidateLists(fields, action);
    const paths = (byName ? lists : weightiest(lists)).map(({ path }) => path);
    return this.#choose(reply, paths, byName, !byName) ?? this.#path ?? expected[0];
  }

  /** Of several lists the items are the one that is not empty, or the one with the better name. */
  #choose({ body }: Reply, paths: string[][], byName: boolean, hasRivals: boolean): string[] | undefined {
    const filled = paths.filter((path) => isGiven(at(body, path)));
    const all = this.#path && !filled.some((path) => samePath(path, this.#path)) ? [this.#path, ...filled] : filled;
    if (all.length > 1 && !byName && this.#needsItems) {
      const names = all.map((path) => labelOf({ path }));
      throw unsettled(`the reply holds several lists, ${names.join(' and ')}`, `items: ['${all[0]?.join("', '")}']`);
    }
    const [path] = all;
    this.#hasRivals = hasRivals && !byName;
    return path ? this.#settle(path) : paths[0];
  }

  #settle(path: string[]): string[] {
    this.#path = path;
    return path;
  }

  /** A reply without its list is an empty page only if all else in it belongs to a page. */
  #checkOmission(reply: Reply, path: string[] | undefined): void {
    const { stated, documented } = this.#list;
    const own = reply.fields.filter(({ inHeader }) => !inHeader);
    const lists = own.filter(({ shape, names }) => shape === 'list' && !FIELDS.asides.has(names[0]));
    const isDocumented = documented.fields.some((field) => samePath(field.path, path));
    if (stated.items && !isDocumented && !this.#first && lists[0]) {
      const [wanted, found] = [stated.items, lists[0].path].map((one) => labelOf({ path: one }));
      throw unsettled(`items names ${wanted}, which the reply lacks; it has a list in ${found}`, ITEMS);
    }
    if (!this.#needsItems && path === undefined) return;
    const isNull = path !== undefined && at(reply.body, path) === null;
    const foreign = own.find((field) => {
      const [name] = field.names;
      if (!isGiven(field.node) || isPagingField(field) || this.#first?.names.has(name)) return false;
      if (field.shape === 'list') return !FIELDS.asides.has(name) && !(documented.byName && this.#isDocumented(field));
      return !isNull && (path === undefined || /message|detail|reason/.test(name) || !this.#mayOmit(field));
    });
    if (!foreign) return;
    if (this.#first) throw new PagingError(`a later page has ${labelOf(foreign)} in place of its items`);
    throw unsettled(`the reply holds no list of items, only fields such as ${labelOf(foreign)}`, ITEMS);
  }

  /** Whether a field may stand in a page that leaves its list out. */
  #mayOmit(field: Field): boolean {
    return this.#isDocumented(field) || (!this.#first && field.shape !== 'object') || field.path.length > 1;
  }

  #isDocumented({ path }: Field): boolean {
    return this.#list.documented.fields.some((field) => samePath(field.path, path));
  }
}

const PAGING_NAMES = [FIELDS.total, FIELDS.pageCount, FIELDS.pageNumber, FIELDS.size, FIELDS.hasMore, FIELDS.estimate];

const isPagingField = ({ names: [name] }: Field): boolean =>
  LEADS_ON.test(name) ||
  /meta|pag(e|in)|links|^(kind|etag|ok)$/.test(name) ||
  PAGING_NAMES.some((set) => set.has(name));
