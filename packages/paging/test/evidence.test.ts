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
      'when the last reply is {}',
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
    ['if nothing shows it to be a list', once(from(), { inputs: byPage, action: { method: 'POST', effect: 'write' } })],
  ])('%s', async (_, server) => {
    const { items, error, requests } = await read(server);
    expect([items, error, requests.length]).toEqual([from(), expect.stringContaining('may write'), 1]);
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

  test('are not where a misspelt setting says', async () => {
    expect((await read(once({ results: [] }, { pagination: { items: ['reslts'] } }))).error).toContain(
      'a list in results',
    );
  });
});
