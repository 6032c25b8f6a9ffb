import { testAction } from '@oas/testkit';
import { readList } from '../src/index.ts';

export const [text, integer, object] = ['string', 'integer', 'object'].map((type) => ({ type }));
export const ORIGIN = 'https://api.test';

/** Records with the ids from `first` to `last`. */
export const records = (first, last) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => ({ id: first + index }));

/** A list of 25 records, which comes 10 at a time. */
export const ALL = records(1, 25);
export const from = (offset = 0) => ALL.slice(Number(offset), Number(offset) + 10);
export const page = (number = 1) => from(Math.max(0, number - 1) * 10);
export const next = (offset = 0) => (Number(offset) + 10 < 25 ? Number(offset) + 10 : undefined);

class Reply {
  constructor(fields) {
    Object.assign(this, fields);
  }
}
export const reply = (status, body = null, headers = {}) => new Reply({ status, body, headers });
export const headed = (body, headers) => reply(200, body, headers);

/**
 * Reads a list from a server in memory. `inputs` are the schemas of the query parameters, or of the body's properties
 * if `post` is set. `answer` gets their values and the request, and gives a body or a `reply`.
 */
export async function read({ inputs = {}, post, schema, action: fields, answer, input, needsItems, ...rest }) {
  const json = (content) => ({ content: { 'application/json': { schema: content } } });
  const action = testAction({
    path: '/things',
    responses: { 200: json(schema ?? {}) },
    ...(post
      ? { method: 'POST', effect: 'write', body: json({ type: 'object', properties: inputs }) }
      : { parameters: Object.entries(inputs).map(([name, own]) => ({ in: 'query', name, schema: own })) }),
    ...fields,
  });
  const requests = [];

  async function fetchPage({ input: sent, link }) {
    if (requests.length > 1100) throw new Error('the list does not end');
    const url = link?.url ?? new URL(`${ORIGIN}${action.path}?${new URLSearchParams(sent.query)}`);
    const request = { ...sent, url, method: link?.method ?? action.method };
    requests.push(request);
    const given = answer(post && sent.body ? sent.body : Object.fromEntries(url.searchParams), request);
    const { status, body, headers } = given instanceof Reply ? given : reply(200, given);
    const lines = Object.entries(headers).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
    const outcome = status >= 300 ? 'http_error' : body?.ok === false ? 'business_error' : 'ok';
    return {
      url: url.href,
      isEmpty: headers['content-length'] === 0,
      result: { outcome, status_code: status, headers: Object.fromEntries(lines), body: asSent(body) },
    };
  }

  const items = [];
  try {
    for await (const turn of readList({ action, input: input ?? (post && { body: {} }), ...rest }, fetchPage, {
      needsItems,
    })) {
      if (turn.result.outcome !== 'ok') return { items, requests, error: `status ${turn.result.status_code}` };
      items.push(...turn.items);
    }
    return { items, requests };
  } catch (error) {
    if (error.code !== 'pagination_failed') throw error;
    return { items, requests, error: error.message };
  }
}

/** A copy without the fields that JSON leaves out. */
function asSent(value) {
  if (Array.isArray(value)) return value.map(asSent);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, own]) => (own === undefined ? [] : [[key, asSent(own)]])),
  );
}
