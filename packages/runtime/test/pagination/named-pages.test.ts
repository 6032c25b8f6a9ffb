import { loopback } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { all, pagedApi, query, records } from './api.ts';

describe('with no word from the document, the reply leads on by', () => {
  const link = (value) => (data, more) => ({ headers: more ? { link: value } : {}, body: data });
  const fields = (wrap) => (data, more, origin) => ({ body: wrap(data, more, origin) });

  test.each([
    ['a Link header', 'at', link('</p?at=1>; rel="prev", </p?at=2>; rel="next"')],
    [
      'a relative link among odd ones',
      'at',
      link('<a,b>; title="x, <y>; rel=next"; rel=help, <?at=2>; REL="last next"'),
    ],
    [
      'an OData link',
      'at',
      fields((value, more, origin) => ({ value, ...(more && { '@odata.nextLink': `${origin}/p?at=2` }) })),
    ],
    ["Twilio's URI", 'at', fields((calls, more) => ({ calls, next_page_uri: more ? '/p?at=2' : null }))],
    [
      'a HAL link',
      'at',
      fields((pets, more) => ({ _embedded: { pets }, _links: more ? { next: { href: '/p?at=2' } } : {} })),
    ],
    [
      'a bare next',
      'page',
      fields((results, more, origin) => ({ count: 4, results, next: more ? `${origin}/p?page=2` : null })),
    ],
    [
      "Slack's cursor",
      'cursor',
      fields((members, more) => ({ ok: true, members, response_metadata: { next_cursor: more ? '2' : '' } })),
    ],
    [
      "Google's token",
      'pageToken',
      fields((files, more) => ({ unreachable: ['x'], files, ...(more && { nextPageToken: '2' }) })),
    ],
    ["Kubernetes' continue", 'continue', fields((items, more) => ({ items, metadata: more ? { continue: '2' } : {} }))],
    ['a cursor in a header', 'cursor', (body, more) => ({ headers: more ? { 'x-next-cursor': '2' } : {}, body })],
    ["Stripe's last id", 'starting_after', fields((data, more) => ({ data, has_more: more }))],
    ["Stripe's search page", 'page', fields((data, more) => ({ data, has_more: more, next_page: more ? '2' : null }))],
    [
      'a cursor that outlasts its flag',
      'after',
      fields((data, more) => ({ data, pageInfo: { endCursor: more ? '2' : '4', hasNextPage: more } })),
    ],
  ])('%s', async (_, name, page) => {
    const api = await pagedApi({ parameters: [query(name)] }, (given, { origin }) =>
      given[name] ? page(records(3, 4), false, origin) : page(records(1, 2), true, origin),
    );
    expect(await api.list()).toEqual([1, 2, 3, 4]);
    expect(api.urls()).toEqual(['/p', `/p?${name}=2`]);
  });
});

describe('a cursor', () => {
  const action = {
    parameters: [query('cursor'), query('q')],
    pagination: { style: 'cursor', items: ['pets'], parameter: { in: 'query', name: 'cursor' }, next: ['next'] },
  };
  const serving = (pages) => pagedApi(action, ({ cursor = 'start' }) => pages[cursor]);
  const page = (pets, next) => ({ body: { pets, next } });

  test('leads past empty pages, with the rest of the input untouched', async () => {
    const api = await serving({
      start: page(records(1, 1), '/a+'),
      '/a+': page(undefined, 'b'),
      b: page(records(2, 2)),
    });
    expect(await api.list(Object.freeze({ query: Object.freeze({ q: 'x' }) }))).toEqual([1, 2]);
    expect(api.urls()).toEqual(['/p?q=x', '/p?cursor=%2Fa%2B&q=x', '/p?cursor=b&q=x']);
  });

  test.each([
    ['at once', { start: page(records(1, 1), 'a'), a: page(records(1, 1), 'a') }, [1]],
    ['later', { start: page(records(1, 1), 'a'), a: page(records(2, 2), 'b'), b: page(records(3, 3), 'a') }, [1, 2, 3]],
  ])('that comes back %s is an error, after each item has come once', async (_, pages, ids) => {
    const found = [];
    const { connector } = await serving(pages);
    const reading = async () => {
      for await (const { id } of connector.items('run')) found.push(id);
    };
    await expect(reading()).rejects.toMatchObject({ code: 'pagination_failed' });
    expect(found).toEqual(ids);
  });

  test('that never ends or yields is an error', async () => {
    const api = await pagedApi(action, ({ cursor = 0 }) => page([], Number(cursor) + 1));
    await expect(api.list()).rejects.toThrow('1000 pages in a row held nothing new');
  });

  test.each([
    [{ status: 500, body: {} }, 'unexpected_status'],
    [{ body: 'Please log in' }, 'transport_error'],
    [{ status: 204 }, 'transport_error'],
    [{ body: null }, 'transport_error'],
    [{ body: {} }, 'transport_error'],
    [{ body: { pets: 'none' } }, 'transport_error'],
    [{ body: { error: { message: 'try later' } } }, 'transport_error'],
    [{ body: { errors: ['try later'] } }, 'transport_error'],
    [{ body: { ok: false } }, 'transport_error'],
  ])('whose page is %j ends in an error, never in a short list', async (failure, outcome) => {
    const api = await serving({ start: page(records(1, 1), 'a'), a: failure });
    await expect(api.list()).rejects.toMatchObject({ name: 'ApiError', result: { outcome } });
    expect((await all(api.connector.pages('run'))).map((result) => result.outcome)).toEqual(['ok', outcome]);
  });

  test('may lead to an empty page', async () => {
    const last = { body: { pets: [], error: null, errors: [] } };
    expect(await (await serving({ start: page(records(1, 1), 'a'), a: last })).list()).toEqual([1]);
  });

  test('that leads from a bare list to a reply with no content is an error', async () => {
    const first = { headers: { 'x-next-cursor': 'a' }, body: records(1, 2) };
    const api = await pagedApi({ parameters: [query('cursor')] }, ({ cursor }) => (cursor ? {} : first));
    await expect(api.list()).rejects.toThrow('a later page is empty');
  });

  test('is not fetched ahead of the reader', async () => {
    const api = await serving({ start: page(records(1, 1), 'a') });
    for await (const _ of api.connector.items('run')) break;
    expect(api.urls()).toEqual(['/p']);
  });

  test('may go in the body', async () => {
    const pagination = { ...action.pagination, parameter: { in: 'body', name: 'from' } };
    const api = await pagedApi(
      { method: 'POST', body: { content: { 'application/json': {} } }, pagination },
      (_, { body }) => (body.includes('from') ? page(records(2, 2)) : page(records(1, 1), 7)),
    );
    expect(await api.list({ body: { q: 'x' } })).toEqual([1, 2]);
    expect(JSON.parse(api.requests[1].body)).toEqual({ q: 'x', from: 7 });
  });

  test('is found where the caller says, whatever else the reply offers', async () => {
    const api = await pagedApi({ parameters: [query('k')] }, ({ k }) => ({
      headers: { link: '</wrong>; rel=next' },
      body: { data: [], a: { b: k ? records(2, 2) : records(1, 1) }, c: k ? null : 'x' },
    }));
    const pagination = { style: 'cursor', items: ['a', 'b'], parameter: { in: 'query', name: 'k' }, next: ['c'] };
    expect(await api.list({}, { pagination })).toEqual([1, 2]);
  });
});

describe('going backward', () => {
  test("by Stripe's ids keeps its direction", async () => {
    const api = await pagedApi(
      { parameters: [query('starting_after'), query('ending_before')] },
      ({ ending_before: end }) => ({
        body: { data: records(end - 2, end - 1), has_more: end > 3 },
      }),
    );
    expect(await api.list({ query: { ending_before: '5' } })).toEqual([3, 4, 1, 2]);
    expect(api.urls()).toEqual(['/p?ending_before=5', '/p?ending_before=3']);
  });

  const parameters = [query('after'), query('before'), query('limit')];

  test('by links follows the previous one', async () => {
    const api = await pagedApi({ parameters }, ({ before }) => ({
      headers: {
        link: `</p?after=${before - 1}>; rel=next${before > 3 ? `, </p?before=${before - 2}>; rel=prev` : ''}`,
      },
      body: records(before - 2, before - 1),
    }));
    expect(await api.list({ query: { before: '5' } })).toEqual([3, 4, 1, 2]);
  });

  test('is not what a filter named before asks for', async () => {
    const api = await pagedApi({ parameters }, ({ n }) => ({
      headers: { link: n ? '</p?before=noon>; rel=prev' : '</p?before=noon&n=2>; rel=next' },
      body: n ? records(2, 2) : records(1, 1),
    }));
    expect(await api.list({ query: { before: 'noon' } })).toEqual([1, 2]);
  });
});

describe('a next URL', () => {
  const auth = {
    schemes: { key: { type: 'apiKey', in: 'query', name: 'key', env: {} } },
    defaultScheme: 'key',
    secrets: [],
  };
  const options = { auth, credentials: { apiKey: 'canary-secret' } };
  const linkingTo = (target, more) =>
    pagedApi({}, ({ n }) => (n ? { body: [] } : { headers: { link: `<${target}>; rel=next` }, body: records(1, 1) }), {
      ...options,
      ...more,
    });

  test('on the same origin gets the credential, once', async () => {
    const api = await linkingTo('/p?key=canary-secret&n=2', { redact: true });
    await api.list();
    expect(api.urls()[1]).toBe('/p?n=2&key=canary-secret');
  });

  test('on another origin gets none', async () => {
    const other = await loopback((_, response) => response.setHeader('content-type', 'application/json').end('[]'));
    await (await linkingTo(`${other.origin}/more`, { allowedHosts: ['127.0.0.1'] })).list();
    expect(other.requests.map(({ url }) => url)).toEqual(['/more']);
  });

  test('passes the guard', async () => {
    const other = await loopback();
    await expect((await linkingTo(other.origin)).list()).rejects.toMatchObject({ code: 'address_refused' });
    expect(other.requests).toEqual([]);
  });

  test('must be HTTP', async () => {
    await expect((await linkingTo('file:///x')).list()).rejects.toThrow('not an HTTP URL');
  });
});

test.each([
  [{ data: records(1, 1), has_more: true }, 'has_more says that more follow'],
  [{ data: records(1, 1), next_cursor: 'a' }, 'the reply has next_cursor'],
  [{ id: 1 }, 'holds no list'],
  [{ commits: records(1, 1), files: records(1, 2) }, 'holds several lists'],
])('a reply of %j that cannot be completed says so', async (body, message) => {
  await expect((await pagedApi({}, () => ({ body }))).list()).rejects.toThrow(message);
});

test('a misspelt setting is refused before anything is sent', async () => {
  const api = await pagedApi({}, () => ({ body: [] }));
  await expect(api.list({}, { pagination: { item: ['data'] } })).rejects.toThrow(
    'options/pagination/item is not a setting; did you mean items?',
  );
  expect(api.requests).toEqual([]);
});

test('the items are found where a document is wrong about them', async () => {
  const api = await pagedApi({ pagination: { style: 'link', items: ['pets'] } }, () => ({
    body: { tags: ['a', 'b'], animals: records(1, 1) },
  }));
  expect(await api.list()).toEqual([1]);
});
