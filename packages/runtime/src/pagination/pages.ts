import { type Action, type Input, isObject, type Pagination } from '@oas/model';
import type { ResultFields } from '../result.ts';
import { ApiError } from '../unwrap.ts';
import type { Step } from './follow.ts';
import { Pager } from './pager.ts';
import { readReply } from './reply.ts';

/** The result of a call, and the URL that it requested. */
export interface FetchedPage {
  result: ResultFields;
  url: string;
}

/** The connector, as a list sees it. */
export interface PageSource {
  /** Calls the action with this input; given a URL, it gets that URL with the input's headers and cookies instead. */
  fetchPage(input: Input, url?: URL): Promise<FetchedPage>;
  warn(message: string): unknown;
}

/** The result of each page, in order. One that is not `ok` comes last, and means that the list is incomplete. */
export async function* pages(
  action: Action,
  input: Input,
  override: Partial<Pagination> | undefined,
  source: PageSource,
): AsyncGenerator<ResultFields> {
  for await (const { result } of walk(action, new Pager(action, input, override), input, source)) yield result;
}

/** The items of all pages. Throws an {@link ApiError} rather than end a list early. */
export async function* items(
  action: Action,
  input: Input,
  override: Partial<Pagination> | undefined,
  source: PageSource,
): AsyncGenerator<unknown> {
  const pager = new Pager(action, input, override);
  const unclear = (what: string): ApiError =>
    new ApiError(incomplete(`the reply to ${action.name} holds ${what}; name the items in the pagination option`));
  let isEmpty = true;
  for await (const { result, items: found } of walk(action, pager, input, source)) {
    if (result.outcome !== 'ok') throw new ApiError(result);
    if (pager.finder.guessed) throw unclear('several lists');
    isEmpty &&= Object.keys(result.body ?? {}).length === 0;
    yield* found;
  }
  if (!pager.finder.found && !isEmpty) throw unclear('no list');
}

async function* walk(
  action: Action,
  pager: Pager,
  input: Input,
  source: PageSource,
): AsyncGenerator<{ result: ResultFields; items: unknown[] }> {
  let step: Omit<Step, 'key'> | undefined = { input };
  while (step) {
    const { result, url }: FetchedPage = await source.fetchPage(step.input, step.url);
    if (result.outcome !== 'ok') return yield { result, items: [] };
    if (!isStructured(result.body)) {
      return yield { result: incomplete(`a page of ${action.name} is neither a list nor an object`), items: [] };
    }
    const { items: found, next, fault, warning } = pager.turn(readReply(action, result, url));
    if (found) yield { result, items: found };
    if (fault) yield { result: incomplete(fault), items: [] };
    if (warning) await source.warn(warning);
    step = next;
  }
}

/** A gateway may answer 200 with a page of HTML. */
const isStructured = (body: unknown): boolean =>
  body === null || Array.isArray(body) || (isObject(body) && !(body instanceof Uint8Array));

function incomplete(message: string): ResultFields {
  const error = { code: 'pagination_failed', message };
  return { outcome: 'transport_error', status_code: null, headers: {}, body: null, validation_errors: [], error };
}
