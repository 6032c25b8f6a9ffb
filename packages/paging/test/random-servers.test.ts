import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headed, integer, ORIGIN, read, reply, text } from './server.ts';

const pick = fc.constantFrom;

/** For each style: the names of its input and of its field, where the page starts, and what names the next one. */
const STYLES = {
  page: {
    names: [['page'], ['pageNumber'], ['p'], ['page[number]']],
    start: (at, { base, size }) => Math.max(0, (at ?? base) - base) * size,
  },
  offset: { names: [['offset'], ['$skip'], ['startAt'], ['sysparm_offset'], ['from']], start: (at = 0) => Number(at) },
  'last-item': { names: [['starting_after'], ['since_id'], ['after_id']], start: (at = 0) => Number(at) },
  cursor: {
    names: [
      ['cursor', 'next_cursor'],
      ['pageToken', 'nextPageToken'],
      ['Marker', 'NextMarker'],
      ['position', 'next_position'],
    ],
    start: (at = 'c0') => Number(at.slice(1)),
    onward: (start) => `c${start}`,
  },
  'next-url': {
    names: [
      ['at', 'next'],
      ['at', '@odata.nextLink'],
      ['at', 'next_page_uri'],
    ],
    start: (at = 0) => Number(at),
    onward: (start) => `${ORIGIN}/things?at=${start}`,
  },
  link: { names: [['at']], start: (at = 0) => Number(at) },
};

/** What may stand in place of a page. */
const FAULTS = {
  500: () => reply(500),
  429: () => reply(429, { message: 'slow down' }),
  202: () => reply(202, {}),
  empty: () => reply(200, null, { 'content-length': 0 }),
  blank: () => ({}),
  html: () => '<html>',
  message: () => ({ message: 'slow down' }),
  envelope: () => ({ error: { message: 'try later' } }),
  errors: (key) => ({ [key || 'data']: [], errors: [{ message: 'timeout' }] }),
  status: (key) => ({ status: 'error', [key || 'data']: [] }),
};

const TOTALS = {
  none: () => undefined,
  right: (count) => count,
  own: (_, items) => items.length,
  capped: (count) => Math.min(count, 4),
  high: (count) => count + 7,
};

const servers = fc
  .record({
    style: pick(...Object.keys(STYLES)),
    nameIndex: fc.nat(19),
    key: pick('', 'data', 'results', 'pets'),
    base: pick(0, 1),
    size: fc.integer({ min: 1, max: 7 }),
    count: fc.nat(24),
    rows: pick('id', 'id, changing', 'plain', 'plain, changing', 'text'),
    total: pick(...Object.keys(TOTALS)),
    hasFlag: fc.boolean(),
    post: fc.boolean(),
    end: pick(null, '', undefined),
    pastTheEnd: pick('empty', 404, 400, 416),
    fault: fc.option(fc.record({ kind: pick(...Object.keys(FAULTS), 'ignore'), request: fc.nat(5) }), {
      nil: undefined,
      freq: 2,
    }),
  })
  .map((server) => {
    const { style, nameIndex, key, rows, post } = server;
    const { names, onward } = STYLES[style];
    return {
      ...server,
      names: names[nameIndex % names.length],
      key: key || (onward ? 'items' : ''),
      rows: style === 'last-item' && !rows.startsWith('id') ? 'id' : rows,
      post: post && style !== 'link' && style !== 'next-url',
    };
  });

function serve(server) {
  const { style, names, key, size, count, rows, fault } = server;
  const { start: startOf, onward } = STYLES[style];
  const [input, field] = names;
  let clock = 0;
  let served = 0;

  function rowOf(number) {
    if (rows === 'text') return `n${number}`;
    return {
      ...(rows.startsWith('id') && { id: number }),
      name: `n${number}`,
      ...(rows.endsWith('changing') && { url: clock++ }),
    };
  }

  function answer(values) {
    const request = served++;
    if (fault?.request === request && fault.kind !== 'ignore') return FAULTS[fault.kind](key);
    const start = fault?.kind === 'ignore' ? 0 : startOf(values[input], server);
    if (start > 0 && start >= count && server.pastTheEnd !== 'empty') return reply(server.pastTheEnd);
    const items = Array.from({ length: Math.max(0, Math.min(size, count - start)) }, (_, index) =>
      rowOf(start + index + 1),
    );
    const more = start + size < count;
    const total = TOTALS[server.total](count, items);
    const link = style === 'link' && (more ? `<?at=${start + size}>; rel="next"` : '<?at=0>; rel="first"');
    if (!key) return headed(items, { link: link || undefined, 'x-total-count': total });
    const next = onward && { [field]: more ? onward(start + size) : server.end };
    return headed(
      { [key]: items, total, has_more: server.hasFlag ? more : undefined, ...next },
      { link: link || undefined },
    );
  }

  const inputs = { [input]: style === 'cursor' ? text : integer, limit: integer };
  return read({ inputs, post: server.post, answer });
}

/** `{}` is an empty list if it is the first reply, and Google's way to write an empty page. */
const isDecidable = ({ fault, names }) => fault?.kind !== 'blank' || (fault.request > 0 && names[0] !== 'pageToken');

const namesOf = (items) => items.map((item) => item.name ?? item);
const whole = ({ count }) => Array.from({ length: count }, (_, index) => `n${index + 1}`);
const SEEDED = { seed: 14, numRuns: 4000 };

test('no reading ends without an error and with the wrong items', async () => {
  await fc.assert(
    fc.asyncProperty(servers.filter(isDecidable), async (server) => {
      const { items, error, requests } = await serve(server);
      if (!error) expect(namesOf(items)).toEqual(whole(server));
      if (server.fault?.kind !== 'ignore') expect(namesOf(items)).toEqual(whole(server).slice(0, items.length));
      expect(requests.length).toBeLessThan(server.count + 12);
    }),
    SEEDED,
  );
});

test('a sound server is read whole, for one request more than it has pages, or two where they must be numbered', async () => {
  const sound = servers
    .map((server) => ({ ...server, fault: undefined }))
    .filter(({ total, rows }) => total !== 'high' && rows !== 'plain, changing')
    // Of an input that may be a filter, a first 400 shows nothing.
    .filter(({ names: [input], pastTheEnd }) => pastTheEnd !== 400 || !['p', 'from'].includes(input))
    // One page that shows no style, of an action that takes a size, is in doubt.
    .filter(({ count, size, end, style }) => count > size || end !== undefined || !STYLES[style].onward);
  await fc.assert(
    fc.asyncProperty(sound, async (server) => {
      const { items, error, requests } = await serve(server);
      expect([namesOf(items), error]).toEqual([whole(server), undefined]);
      const pages = Math.max(1, Math.ceil(server.count / server.size));
      expect(requests.length).toBeLessThanOrEqual(pages + (server.style === 'page' ? 2 : 1));
    }),
    SEEDED,
  );
});
