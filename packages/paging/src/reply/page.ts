import { PagingError, unsettled } from '../fault.ts';
import type { List } from '../list.ts';
import { labelOf } from '../shape/fields.ts';
import { isAside } from '../shape/lists.ts';
import { at, isRecord } from '../values.ts';
import { ItemFinder, isDocumented, itemsSetting } from './items.ts';
import { type Envelope, envelopeOf, foreignField } from './omission.ts';
import { type Fetched, type Reply, readReply } from './reply.ts';
import { type Signs, signsIn } from './signs.ts';
import { isErrorRecord, statusesIn, troubleIn } from './trouble.ts';

/** A reply that is a page of the list. */
export interface Page extends Reply, Signs {
  items: unknown[];
  /** The reply leaves its empty list out, or has `null` for it, or holds something in which no list is found. */
  lacksList: false | 'absent' | 'null' | 'unfound';
  /** Why the list cannot be read past this page. */
  trouble: string | undefined;
}

/** Reads the replies of one list as pages. Throws a {@link PagingError} for a reply that is none. */
export class PageReader {
  readonly #list: List;
  readonly #needsItems: boolean;
  readonly #finder: ItemFinder;
  #first: { statuses: Map<string, string>; envelope: Envelope } | undefined;
  /** Whether the items themselves may look like errors, as the lines of a log do. */
  #listsErrors = false;

  /** Without `needsItems`, a reply may have no list or several. */
  constructor(list: List, needsItems: boolean) {
    this.#list = list;
    this.#needsItems = needsItems;
    this.#finder = new ItemFinder(list, needsItems);
  }

  read({ result, url, isEmpty }: Fetched): Page {
    const { status_code, body } = result;
    const which = this.#first ? 'a later page' : 'the reply';
    if (status_code === 202) throw new PagingError(`${which} is a 202, so the list is not ready; ask again later`);
    // A gateway may answer 200 with a page of HTML.
    if (body !== null && !Array.isArray(body) && !isRecord(body)) {
      throw new PagingError(`${which} is neither a list nor an object`);
    }
    // Go writes an empty list as `null`, which cannot stand for an object around one.
    if (body === null && status_code !== 204 && (isEmpty || this.#finder.path?.length)) {
      throw new PagingError(`${which} is empty`);
    }

    const reply = readReply(result, url);
    const path = this.#finder.locate(reply);
    const found = at(body, path) ?? undefined;
    const items = Array.isArray(found) ? found : undefined;
    const statuses = this.#first?.statuses ?? statusesIn(reply);
    const complaint = troubleIn(reply, statuses, items && path);
    const trouble = complaint && `${which} ${complaint}`;
    if (trouble && !items?.length) throw new PagingError(trouble);
    if (!items && (found !== undefined || Array.isArray(body))) {
      throw unsettled(`${which} has no list in ${labelOf({ path: path ?? [] })}`, itemsSetting());
    }
    if (Array.isArray(body)) this.#checkBareList(body);
    const lacksList = !items && this.#omissionIn(reply, path);
    this.#first ??= { statuses, envelope: envelopeOf(reply) };
    return Object.assign(reply, signsIn(reply, this.#list), { items: items ?? [], lacksList, trouble });
  }

  #checkBareList(body: unknown[]): void {
    const [head, second] = body;
    if (body.length === 2 && isRecord(head) && Array.isArray(second)) {
      throw new PagingError(
        'the reply is a pair of an object and a list, which cannot be paged; call it for each page',
      );
    }
    if (this.#first && !this.#listsErrors && body.length > 0 && body.every(isErrorRecord)) {
      throw new PagingError('a later page is a list of errors');
    }
    this.#listsErrors ||= body.some(isErrorRecord);
  }

  #omissionIn(reply: Reply, path: string[] | undefined): Page['lacksList'] {
    const other = reply.fields.find((field) => field.shape === 'list' && !isAside(field));
    if (other && path && this.#list.stated.items && !this.#first && !isDocumented(this.#list, path)) {
      const seen = `items names ${labelOf({ path })}, which the reply lacks, and it has a list in ${labelOf(other)}`;
      throw unsettled(seen, itemsSetting(other.path));
    }
    const takesAny = !this.#needsItems && path === undefined;
    const foreign = foreignField(reply, this.#list, path, takesAny ? undefined : this.#first?.envelope);
    if (!foreign) return at(reply.body, path) === null ? 'null' : 'absent';
    if (takesAny) return 'unfound';
    if (this.#first) throw new PagingError(`a later page has ${labelOf(foreign)} in place of its items`);
    throw unsettled(`the reply holds no list of items, only fields such as ${labelOf(foreign)}`, itemsSetting());
  }
}
