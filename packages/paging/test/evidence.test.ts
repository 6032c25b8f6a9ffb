import { describe, expect, test } from 'vitest';
import { ALL, from, headed, integer, next, page, read, records, reply, text } from './server.ts';

const FEW = records(1, 3);
const byPage = { page: integer };
const byOffset = { offset: integer, limit: integer };
const byCursor = { cursor: text };
const listOf = (items) => ({ type: 'array', items });
const once = (body, rest) => ({ answer: () => body, ...rest });

describe('one page is the list', () => {
  test.each([
    [
      'with filters only',
      once(FEW, { inputs: { from: text, to: text, size: text, since: text, utc_offset: integer } }),
    ],
    ['with a total that it meets', once({ data: FEW, total: 3, count: 3 })],
    ['with a range that it fills', once(headed(FEW, { 'content-range': 'items 0-2/3', 'x-ratelimit-total': 60 }))],
    ['when it says that none follow', once({ data: FEW, has_more: false }, { inputs: byOffset })],
    [
      'when next is null beside its own position',
      once({ data: FEW, from: 28, next: null }, { inputs: { from: text, limit: text } }),
    ],
    ['when its cursor is null', once({ data: FEW, next_cursor: null }, { inputs: { ...byCursor, limit: integer } })],
    [
      'when it leaves its token out',
      once({ kind: 'list', items: FEW, nextSyncToken: 's' }, { inputs: { pageToken: text } }),
    ],
    ['when it is shorter than its own size', once({ data: FEW, limit: 20 }, { inputs: { limit: integer } })],
    ['when it is shorter than the default size', once(FEW, { inputs: { limit: { ...integer, default: 20 } } })],
    [
      'beside an estimate, when its documented token is left out',
      once(
        { data: FEW, resultSizeEstimate: 201 },
        { action: { pagination: { style: 'cursor', next: ['nextPageToken'] } } },
      ),
    ],
    [
      'beside a rough total, when its flag and its cursor both say so',
      once({ data: FEW, total: 9, has_more: false, next_cursor: null }, { inputs: byCursor }),
    ],
    ['beside the default of a filter', once({ data: FEW, state: 'open' }, { inputs: { state: text } })],
    ['beside a total of shards', once({ _shards: { total: 5 }, hits: { total: 3, hits: FEW } })],
    ['beside a quota', once(headed(FEW, { 'x-ratelimit-remaining': 59 }))],
    ['beside a date called next', once({ items: FEW, next_billing_date: '2030-01-01' })],
    ["by style: 'none'", once({ data: FEW, total: 9 }, { inputs: byOffset, pagination: { style: 'none' } })],
  ])('%s', async (_, server) => {
    const { items, error, requests } = await read(server);
    expect([items, error, requests.length]).toEqual([FEW, undefined, 1]);
  });

  test.each([[[]], [{}], [{ data: [] }], [{ data: null, total: 0 }], [{ meta: { result_count: 0 } }], [reply(204)]])(
    'when it is the empty %j',
    async (body) => {
      const { items, error, requests } = await read(once(body, { inputs: byOffset }));
      expect([items, error, requests.length]).toEqual([[], undefined, 1]);
    },
  );
});

describe('one page is handed out, and then an error names', () => {
  test.each([
    ['query.limit', once(FEW, { inputs: { limit: integer } })],
    ['query.limit', once(FEW, { inputs: { limit: integer }, input: { query: { limit: 100 } } })],
    ['query.cursor', once({ data: FEW, resume: 'abc' }, { inputs: byCursor })],
    ['total is 9', once({ data: FEW, total: 9 })],
    ['total is 9', once({ data: FEW, total: 9 }, { inputs: { from: text }, input: { query: { from: '2030-01-01' } } })],
    ['total_pets is 9', once({ pets: FEW, total_pets: 9 })],
    ['total_pages is 2', once({ data: FEW, total_pages: 2 })],
    ['x-total-count is 9', once(headed(FEW, { 'x-total-count': 9 }))],
    ['content-range is 9', once(headed(FEW, { 'content-range': '0-2/9' }))],
    ['unknown length', once(headed(FEW, { 'content-range': '0-2/*' }))],
    ['meta.next_token', once({ data: FEW, meta: { next_token: 'a' } })],
    ['recordsTotal is 9', once({ data: FEW, recordsTotal: 9 })],
    ['more says', once({ data: FEW, more: 1 })],
    ['total is 9', once({ data: FEW, total: 9, has_more: false })],
    ['remaining is 6', once({ data: FEW, remaining: 6 })],
    ['has context', once({ data: FEW, context: 'c3' }, { inputs: { context: text } })],
    ['has paging_state', once({ data: FEW, paging_state: 'a' })],
    ['query.sysparm_limit', once(FEW, { inputs: { sysparm_limit: integer } })],
    ['has token', once({ data: FEW, token: 'a' })],
    ['links to a last page', once(headed(FEW, { link: '<?page=3>; rel=last' }))],
    ['x-pagination', once(headed(FEW, { 'x-pagination': '{"TotalCount":9}' }))],
    ['x-next-cursor', once(headed(FEW, { 'x-next-cursor': 'a' }))],
    ['truncated says', once({ tree: FEW, truncated: true })],
    ['incomplete_results', once({ items: FEW, incomplete_results: true })],
    ['errors', once({ data: FEW, errors: [{ message: 'a shard failed' }] })],
    [
      'next matches nothing',
      once({ data: FEW, on: 'a' }, { inputs: byCursor, pagination: { style: 'cursor', next: ['no'] } }),
    ],
    ['hasMore names mor', once({ data: FEW, more: true }, { inputs: byPage, pagination: { hasMore: ['mor'] } })],
  ])('%s', async (seen, server) => {
    const { items, error } = await read(server);
    expect([items, error]).toEqual([FEW, expect.stringContaining(seen)]);
  });
});

describe('a list is whole', () => {
  const age = () => Math.random();
  test.each([
    ['with a total that is too low', { inputs: byOffset, answer: (q) => ({ data: from(q.offset), total: 20 }) }],
    [
      'with a total of what is left',
      { inputs: byOffset, answer: (q) => ({ data: from(q.offset), total: 25 - (q.offset ?? 0) }) },
    ],
    [
      'with a rough total and a cursor',
      { inputs: byCursor, answer: (q) => ({ data: from(q.cursor), total: 90, next: next(q.cursor) }) },
    ],
    [
      'with a count that echoes the size',
      { inputs: { offset: integer, count: integer }, answer: (q) => ({ data: from(q.offset), count: 100 }) },
    ],
    [
      'when every page says that none follow, against the total',
      { inputs: byOffset, answer: (q) => ({ data: from(q.offset), has_more: false, total: 25 }) },
    ],
    [
      'when an empty page bears out the flag against the total',
      { inputs: byOffset, answer: (q) => ({ data: q.offset ? [] : ALL, has_more: false, total: 90 }) },
    ],
    [
      'when pages count from 0 and all are shown as 1',
      { inputs: byPage, answer: ({ page: at = 0 }) => ({ data: from(at * 10), page: 1 }) },
    ],
    ['when the last page comes again', { inputs: byPage, answer: (q) => page(Math.min(q.page ?? 1, 3)) }],
    [
      'when an offset is described as a page number',
      { inputs: { offset: { ...integer, description: 'The page number' } }, answer: (q) => from((q.offset ?? 0) * 10) },
    ],
    ['when start stands alone', { inputs: { start: integer }, answer: (q) => from(q.start) }],
    ['when after stands alone', { inputs: { after: text }, answer: (q) => from(q.after) }],
    [
      'when after is a filter that refuses an id',
      { inputs: { after: text }, answer: (q) => (q.after ? reply(422) : ALL) },
    ],
    [
      'when a cursor that is never issued refuses an id',
      {
        inputs: byCursor,
        answer: (q) => (q.cursor ? { ok: false, error: 'invalid_cursor' } : { ok: true, members: ALL }),
      },
    ],
    ['when start is a filter', { inputs: { start: integer }, answer: () => ALL }],
    ['when a marker is an id', { inputs: { marker: text }, answer: (q) => ({ servers: from(q.marker) }) }],
    [
      'when a cursor counts on past the end',
      { inputs: byCursor, answer: (q) => ({ data: from(q.cursor), next_cursor: Number(q.cursor ?? 0) + 10 }) },
    ],
    ['when pages start over', { inputs: byPage, answer: (q) => page((((q.page ?? 1) - 1) % 3) + 1) }],
    [
      'when pages are taken from 0 and shown from 1',
      { inputs: byPage, answer: ({ page: at = 0 }) => ({ data: from(at * 10), page: Number(at) + 1 }) },
    ],
    [
      'when an offset counts from 1',
      { inputs: { start: integer, limit: integer }, answer: ({ start = 1 }) => from(start - 1) },
    ],
    ['when page is ignored and offset is not', { inputs: { ...byPage, ...byOffset }, answer: (q) => from(q.offset) }],
    [
      'when links go on past the end',
      { answer: ({ page: at = 1 }) => ({ data: page(at), next: `/things?page=${Number(at) + 1}` }) },
    ],
    [
      'when the last cursor comes again',
      { inputs: byCursor, answer: (q) => ({ data: from(q.cursor), next_cursor: `${next(q.cursor) ?? 20}` }) },
    ],
    [
      'when a cursor of 0 starts again',
      { inputs: byCursor, answer: (q) => ({ data: from(q.cursor), at: age(), next_cursor: next(q.cursor) ?? 0 }) },
    ],
    [
      "when Google's last token leads to {}",
      {
        inputs: { pageToken: text },
        answer: (q) => (q.pageToken ? {} : { data: ALL, nextPageToken: 't' }),
      },
    ],
    ['when Go writes the page past the end as null', { inputs: byOffset, answer: (q) => (q.offset ? null : ALL) }],
    ['when all comes at once unless a page is named', { inputs: byPage, answer: (q) => (q.page ? page(q.page) : ALL) }],
    [
      'when a marker that was taken for a token is an id',
      {
        inputs: { marker: text },
        action: { pagination: { style: 'cursor', parameter: { in: 'query', name: 'marker' } } },
        answer: (q) => ({ servers: from(q.marker) }),
      },
    ],
    [
      'when each page starts with the last item of the one before',
      {
        inputs: byCursor,
        answer: ({ cursor = 0 }) => ({ data: from(cursor), next_cursor: next(cursor) && +cursor + 9 }),
      },
    ],
    [
      'when an iterator goes back under its own name',
      { inputs: { iterator: text }, answer: (q) => ({ data: from(q.iterator), iterator: next(q.iterator) ?? null }) },
    ],
    [
      'when a connection lies deep in the reply',
      {
        inputs: { after: text },
        answer: ({ after = 'c0' }) => {
          const at = next(after.slice(1));
          const issues = { nodes: from(after.slice(1)), pageInfo: { hasNextPage: !!at, endCursor: `c${at}` } };
          return { data: { viewer: { issues } } };
        },
      },
    ],
    ['when a POST takes only a page', { post: true, inputs: byPage, answer: (b) => page(b.page) }],
    [
      'when a POST takes a filter and an offset',
      { post: true, inputs: { offset: integer, q: text }, input: { body: { q: 'a' } }, answer: (b) => from(b.offset) },
    ],
    [
      'when the last reply is {} after a short page',
      {
        inputs: byCursor,
        answer: (q) => (q.cursor > 20 ? {} : { data: from(q.cursor), next_cursor: Number(q.cursor ?? 0) + 10 }),
      },
    ],
    [
      'when a job is done but its list is not',
      { inputs: byCursor, answer: (q) => ({ done: true, data: from(q.cursor), next_cursor: next(q.cursor) }) },
    ],
  ])('%s', async (_, server) => {
    const { items, error } = await read(server);
    expect({ items, error }).toEqual({ items: ALL });
  });

  test.each([0, 1])('when pages count from %i, and items have no id and a field that changes', async (base) => {
    const row = ({ id }, rank) => ({ name: `n${id}`, rank, url: age() });
    const { items, error } = await read({
      inputs: byPage,
      answer: ({ page: at = base }) => from((at - base) * 10).map(row),
    });
    expect([items.map(({ name }) => name), error]).toEqual([ALL.map(({ id }) => `n${id}`), undefined]);
  });

  test.each([
    ['one row changes once', (id, request) => (id === 2 && request > 0 ? 1 : 0)],
    ['some rows keep changing', (id, request) => (id % 3 === 0 ? request : 0)],
    ['all rows change once', (_, request) => Math.min(request, 1)],
    ['all rows keep changing', age],
  ])('in five requests when pages count from 1, items have no id, and %s', async (_, likes) => {
    let request = -1;
    const row = ({ id }) => ({ name: `n${id}`, likes: likes(id, request) });
    const answer = (q) => {
      request++;
      return page(q.page).map(row);
    };
    const { items, error, requests } = await read({ inputs: byPage, answer });
    expect([items.map(({ name }) => name), error]).toEqual([ALL.map(({ id }) => `n${id}`), undefined]);
    expect(requests.length).toBe(5);
  });

  test('when pages count from 0, and the second has a value of the first', async () => {
    const words = ALL.map(({ id }) => `w${id === 12 ? 3 : id}`);
    const answer = ({ page: at = 0 }) => words.slice(at * 10, at * 10 + 10);
    expect((await read({ inputs: byPage, answer })).items).toEqual(words);
  });

  test.each([
    ['two rows are added', ['x', 'y'], () => undefined],
    ['the total grows by one', ['x'], (rows) => rows.length],
  ])('with no item twice when items have no id and %s', async (_, added, total) => {
    const words = ALL.map(({ id }) => `w${id}`);
    const answer = ({ offset = 0 }) => {
      const rows = offset ? [...added, ...words] : words;
      return { data: rows.slice(offset, Number(offset) + 10), total: total(rows) };
    };
    expect((await read({ inputs: byOffset, answer })).items).toEqual(words);
  });

  test.each([1, 2, 3])('with no item twice when items have no id and one is added after request %i', async (after) => {
    const rows = ALL.map(({ id }) => ({ name: `n${id}` }));
    let requests = 0;
    const answer = ({ offset = 0 }) =>
      (requests++ < after ? rows : [{ name: 'new' }, ...rows]).slice(offset, Number(offset) + 10);
    expect(await read({ inputs: byOffset, answer })).toEqual({ items: rows, requests: expect.anything() });
  });

  test('when one page ends with the value that the next starts with', async () => {
    const words = ALL.map(({ id }) => `w${id === 11 ? 10 : id}`);
    const answer = ({ offset = 0 }) => words.slice(offset, Number(offset) + 10);
    expect((await read({ inputs: byOffset, answer })).items).toEqual(words);
  });

  test('when its records differ in a serial number alone', async () => {
    const rows = ALL.map(({ id }) => ({ serial: id, colour: 'red' }));
    const answer = ({ offset = 0 }) => rows.slice(offset, Number(offset) + 10);
    expect((await read({ inputs: byOffset, answer })).items).toEqual(rows);
  });

  test.each([3, 4, 5])('when all %i come at once unless a page is named', async (count) => {
    const all = ['a', 'b', 'c', 'd', 'e'].slice(0, count);
    const answer = ({ page: at }) => headed(at ? all.slice(2 * at - 2, 2 * at) : all, { 'x-total-count': count });
    const { items, error } = await read({ inputs: { page: { ...integer, default: 1 } }, answer });
    expect({ items, error }).toEqual({ items: all });
  });

  test('when the page size changes once a page is named', async () => {
    const answer = (q) => (q.page ? page(q.page) : records(1, 4));
    const { items, error } = await read({ inputs: { page: { ...integer, default: 1 } }, answer });
    expect({ items, error }).toEqual({ items: ALL });
  });

  test('when its last page has the values of the one before', async () => {
    const answer = (q) => ({ data: ['a'], next_cursor: q.cursor ? null : 'c' });
    expect((await read({ inputs: byCursor, answer })).items).toEqual(['a', 'a']);
  });

  test('with every copy of a value that it holds more than once', async () => {
    const values = ['a', 'b', 'b', 'b', 'a', 'c', 'c'];
    const { items } = await read({
      inputs: byOffset,
      answer: ({ offset = 0 }) => values.slice(offset, Number(offset) + 2),
    });
    expect(items).toEqual(values);
  });
});

describe('a list ends in an error within a few requests', () => {
  const first = { status: 'ok', data: from(), next_cursor: 'c' };
  const later = (body) => ({ inputs: byCursor, answer: (q) => (q.cursor ? body : first) });
  test.each([
    ['when page is ignored', once(from(), { inputs: byPage })],
    [
      'when offset is ignored, and a field changes',
      { inputs: byOffset, answer: () => from().map(({ id }) => ({ name: id, at: Math.random() })) },
    ],
    [
      'when offset is ignored, and one row changes',
      { inputs: byOffset, answer: () => from().map(({ id }) => ({ name: id, at: id === 1 ? Math.random() : 0 })) },
    ],
    ['when offset is ignored, and the total counts the page', once({ data: from(), total: 10 }, { inputs: byOffset })],
    ['when page is ignored, and the total counts the page', once({ data: from(), count: 10 }, { inputs: byPage })],
    [
      'when first is ignored once',
      { inputs: { first: integer, max: integer }, answer: (q) => from(q.first > 10 ? q.first : 0) },
    ],
    [
      'when a page of one item shows no direction',
      {
        inputs: { after: text, before: text, limit: integer },
        input: { query: { limit: 1 } },
        answer: (q) => (q.after ? [] : [{ id: 9 }]),
      },
    ],
    ['when the reply is a pair', { inputs: byPage, answer: (q) => [{ page: q.page ?? 1 }, page(q.page)] }],
    [
      'when offset is ignored, but for the rank of each row',
      {
        inputs: byOffset,
        answer: ({ offset = 0 }) => from().map(({ id }) => ({ name: `n${id}`, rank: Number(offset) + id })),
      },
    ],
    ['when the only list echoes the page', { inputs: byPage, answer: (q) => ({ asked: [{ page: q.page ?? 1 }] }) }],
    [
      'when the only list describes the request',
      { inputs: { start: integer }, answer: (q) => ({ queries: { request: [{ startIndex: q.start ?? 1 }] } }) },
    ],
    [
      "when Google's token leads to {} short of the total",
      {
        inputs: { pageToken: text },
        answer: (q) => (q.pageToken ? {} : { data: from(), totalSize: 25, nextPageToken: 't' }),
      },
    ],
    [
      'when null comes short of the total',
      { inputs: byOffset, answer: (q) => (q.offset ? null : headed(from(), { 'x-total-count': 25 })) },
    ],
    ['when a later page has only null for its list', later({ data: null })],
    ['when the cursor is ignored', once(first, { inputs: byCursor })],
    ['when pages stop moving', { inputs: byPage, answer: (q) => page(Math.min(q.page ?? 1, 2)) }],
    [
      'when cursors go round',
      { inputs: byCursor, answer: (q) => ({ data: from(q.cursor), next_cursor: q.cursor === '10' ? '5' : '10' }) },
    ],
    ['when after is a filter', { inputs: { after: text, limit: integer }, answer: (q) => (q.after ? [] : from()) }],
    ['when since_id leads the wrong way', once(ALL.toReversed(), { inputs: { since_id: integer } })],
    [
      'when a 404 comes short of the total',
      { inputs: byPage, answer: (q) => (q.page > 2 ? reply(404) : { data: page(q.page), total: 25 }) },
    ],
    [
      'when an empty page comes short of the total',
      { inputs: byOffset, answer: (q) => ({ data: q.offset ? [] : from(), total: 25 }) },
    ],
    [
      'when links stop at a full page short of the total',
      { answer: (q) => ({ data: from(q.o), total: 25, next: q.o ? null : '/things?o=10' }) },
    ],
    [
      'when rows are removed meanwhile',
      { inputs: byOffset, answer: (q) => ({ data: from(q.offset), total: q.offset ? 24 : 25 }) },
    ],
    ['when a later page is empty', later(reply(200, null, { 'content-length': 0 }))],
    ['when a later page is {}', later({})],
    ['when a later page is only a status', later({ status: 'ok' })],
    ['when a later page has an error code', later({ data: [], meta: { errno: 17 } })],
    ['when a later page has an error in its status', later({ data: [], status: { error_code: 1008 } })],
    ['when a later page lacks a shard', later({ data: from(10), _shards: { failed: 1 } })],
    ...[reply(200, null, { 'content-length': 0 }), null, [{ errorCode: 'LIMIT', message: 'later' }]].map((body) => [
      `when a link from a bare list leads to ${JSON.stringify(body)}`,
      { answer: (q) => (q.at ? body : headed(from(), { link: '<?at=10>; rel=next' })) },
    ]),
    ['when a later page is a 204', later(reply(204))],
    ['when a later page is a 202', later(reply(202, { data: [] }))],
    ['when a later page is a 404', later(reply(404))],
    ['when a later page is text', later('Please log in')],
    ['when a later page is only a message', later({ message: 'slow down' })],
    ['when a later page is a list of errors', later([{ message: 'slow down' }])],
    [
      'when a later page has another message',
      { inputs: byCursor, answer: (q) => (q.cursor ? { message: 'slow down' } : { ...first, message: 'fine' }) },
    ],
    ['when a later page has another status', later({ status: 'throttled', data: [] })],
    ['when a later page has a status of its own', later({ code: 429, data: [] })],
    ['when a later page has an excuse', later({ message: 'Rate limit reached', data: [] })],
    ['when a later page has another cursor', later({ data: from(10), nextToken: 'x' })],
    ['when a numbered page is {}', { inputs: byPage, answer: (q) => (q.page > 1 ? {} : { data: from() }) }],
    ['when a later page has errors', later({ data: [], errors: ['timeout'] })],
    ['when a later page promises more and has no cursor', later({ data: from(10), has_more: true })],
  ])('%s', async (_, server) => {
    const { error, requests } = await read(server);
    expect(error).toBeDefined();
    expect(requests.length).toBeLessThanOrEqual(5);
  });
});

describe('a write is sent once', () => {
  const paged = { data: from(), total: 25, next_cursor: 'c' };
  test.each([
    [
      'if its name says that it writes',
      once(paged, { post: true, inputs: { ...byOffset, ...byCursor }, action: { operationId: 'claimJobs' } }),
    ],
    ['if its path does', once(paged, { post: true, inputs: byCursor, action: { path: '/things:purge' } })],
    ['if it is a DELETE', once(paged, { inputs: byCursor, action: { method: 'DELETE', effect: 'write' } })],
    ['if it is a GET that writes', once({ data: from(), next: '/things?page=2' }, { effect: 'write' })],
    [
      'if its page says where its content goes',
      once(from(), { post: true, inputs: { ...byPage, note: text }, input: { body: { page: 3, note: 'a' } } }),
    ],
    ['if it has created something', once(reply(201, paged), { post: true, inputs: byCursor })],
  ])('%s', async (_, server) => {
    const { items, error, requests } = await read(server);
    expect([items, error, requests.length]).toEqual([from(), expect.stringContaining('may write'), 1]);
  });
});

describe('pages that hold a map and no list', () => {
  const byId = (offset) => Object.fromEntries(from(offset).map((item) => [item.id, item]));

  test('are followed by their cursor', async () => {
    const answer = (q) => ({ pets: byId(q.cursor), next_cursor: next(q.cursor) });
    const { error, requests } = await read({ inputs: byCursor, answer, needsItems: false });
    expect([error, requests.length]).toEqual([undefined, 3]);
  });

  test('cannot be counted', async () => {
    const { error } = await read({ inputs: byOffset, answer: (q) => ({ pets: byId(q.offset) }), needsItems: false });
    expect(error).toContain('no list is found to count');
  });
});

describe('the items', () => {
  const schema = {
    properties: { files: listOf({ type: 'object' }), folders: listOf({ type: 'object' }), tags: listOf(text) },
  };

  test('are the one candidate that is not empty', async () => {
    expect((await read(once({ files: [], folders: FEW, tags: ['a'] }, { schema }))).items).toEqual(FEW);
  });

  test('are never a list that the document tells from them', async () => {
    expect(await read(once({ tags: ['a'] }, { schema }))).toMatchObject({
      items: [],
      error: expect.stringContaining('tags'),
    });
  });

  test('are in doubt when a rival fills up on a later page', async () => {
    const answer = (q) => (q.cursor ? { files: [], folders: FEW } : { files: FEW, folders: [], next_cursor: 'c' });
    expect((await read({ inputs: byCursor, schema, answer })).error).toContain('several lists, files and folders');
  });

  test('are in doubt when a later page has them under another name', async () => {
    const both = { properties: { data: listOf({ type: 'object' }), results: listOf({ type: 'object' }) } };
    const answer = (q) => (q.cursor ? { results: FEW, next_cursor: null } : { data: FEW, next_cursor: 'c' });
    expect((await read({ inputs: byCursor, schema: both, answer })).error).toContain('several lists');
  });

  test('are not where a misspelt setting says', async () => {
    expect((await read(once({ results: [] }, { pagination: { items: ['reslts'] } }))).error).toContain(
      'a list in results',
    );
  });
});
