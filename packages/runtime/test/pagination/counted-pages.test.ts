import { describe, expect, test } from 'vitest';
import { all, pagedApi, query, records } from './api.ts';

const parameters = [query('page', 'integer'), query('limit', 'integer')];
const byPage = (first) => ({
  parameters,
  pagination: { style: 'page', parameter: { in: 'query', name: 'page' }, first },
});

/** Of five records, two to a page whatever the limit. */
const pageAt = (index) => records(2 * index + 1, Math.min(2 * index + 2, 5));
const FIVE = [1, 2, 3, 4, 5];

describe('numbered pages', () => {
  test('end with an empty page, not with a short one', async () => {
    const api = await pagedApi(byPage(1), ({ page = 1 }) => ({ body: pageAt(page - 1) }));
    expect(await api.list({ query: { limit: 100 } })).toEqual(FIVE);
    expect(api.urls()).toEqual(['/p?limit=100', '/p?page=2&limit=100', '/p?page=3&limit=100', '/p?page=4&limit=100']);
    expect(await all(api.connector.pages('run'))).toHaveLength(3);
  });

  test.each([
    ['a flag', (data, page) => ({ body: { data, has_more: page < 3, total: 2 } })],
    [
      'links',
      (body, page) => ({
        body,
        headers: { link: page < 3 ? `<?page=${page + 1}>; rel=next` : '<?page=1>; rel=first' },
      }),
    ],
  ])('end at %s', async (_, wrap) => {
    const api = await pagedApi(byPage(1), ({ page = 1 }) => wrap(pageAt(page - 1), Number(page)));
    expect(await api.list()).toEqual(FIVE);
    expect(api.requests).toHaveLength(3);
    expect(await api.list({ query: { page: 2 } })).toEqual([3, 4, 5]);
  });

  test.each([
    ['a total', (data) => ({ body: { data, total_count: 4 } })],
    ['a total in a header', (body) => ({ body, headers: { 'x-total-count': '4' } })],
    ['a number of pages', (data) => ({ body: { data, meta: { total_pages: 2 } } })],
  ])('go on past %s', async (_, wrap) => {
    expect(await (await pagedApi(byPage(1), ({ page = 1 }) => wrap(pageAt(page - 1)))).list()).toEqual(FIVE);
  });

  test.each([0, 1])('lose and repeat nothing when they count from %i and nothing says so', async (first) => {
    const api = await pagedApi({ parameters }, ({ page = first }) => ({ body: pageAt(page - first) }));
    expect(await api.list()).toEqual(FIVE);
  });

  test('go on past page 1 when a server takes 0 for 1', async () => {
    const api = await pagedApi(byPage(0), ({ page = 0 }) => ({ body: pageAt(Math.max(0, page - 1)) }));
    expect(await api.list()).toEqual(FIVE);
  });

  test('count on from the number that the reply states', async () => {
    const api = await pagedApi(byPage(0), ({ page = 1 }) => ({
      body: { page: Number(page), data: pageAt(page - 1), total: 5 },
    }));
    expect(await api.list()).toEqual(FIVE);
    expect(api.urls()).toEqual(['/p', '/p?page=2', '/p?page=3', '/p?page=4']);
  });

  test.each([
    ['stays on the last page', (page) => pageAt(Math.min(page - 1, 2)), FIVE],
    ['starts over', (page) => pageAt((page - 1) % 3), FIVE],
  ])('end when the server %s', async (_, pageFor, ids) => {
    expect(await (await pagedApi({ parameters }, ({ page = 1 }) => ({ body: pageFor(page) }))).list()).toEqual(ids);
  });

  test('are an error when the server ignores the number but has more', async () => {
    const api = await pagedApi(byPage(1), () => ({ body: { data: pageAt(0), total: 5 } }));
    await expect(api.list()).rejects.toThrow('query.page gives items that have come before, though total is 5');
  });

  test('are never guessed for a write', async () => {
    const api = await pagedApi({ method: 'POST', parameters }, () => ({ body: pageAt(0) }));
    await expect(api.list()).rejects.toThrow('may write');
    expect(api.requests).toHaveLength(1);
  });
});

test('an offset counts from 1 if the reply says so', async () => {
  const api = await pagedApi({ parameters: [query('startIndex', 'integer')] }, ({ startIndex = 1 }) => ({
    body: { startIndex: Number(startIndex), totalResults: 5, Resources: pageAt((startIndex - 1) / 2) },
  }));
  expect(await api.list()).toEqual(FIVE);
});

test('an offset moves by what came, from where the caller began', async () => {
  const api = await pagedApi({ parameters: [query('offset', 'integer'), query('limit', 'integer')] }, ({ offset }) => ({
    body: { items: records(Number(offset) + 1, Math.min(Number(offset) + 2, 6)), total: 6 },
  }));
  expect(await api.list({ query: { offset: 1, limit: 100 } })).toEqual([2, 3, 4, 5, 6]);
  expect(api.urls()).toEqual([1, 3, 5, 6].map((offset) => `/p?offset=${offset}&limit=100`));
});
