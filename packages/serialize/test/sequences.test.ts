import { expect, it } from 'vitest';
import { decodeBody, decodeItems, serializeBody } from '../src/index.ts';
import { bufferOf, bytes, chunked, collect, each, refusal } from './support.ts';

const LINES = 'application/jsonl';
const SEQ = 'application/json-seq';
const EVENTS = 'text/event-stream';

it.each([
  [LINES, [{ n: 1 }, 'a\nb'], '{"n":1}\n"a\\nb"\n'],
  [SEQ, [{ n: 1 }, 2n], '\x1e{"n":1}\n\x1e2\n'],
  [
    EVENTS,
    [{ event: 'a', data: 'x\n y', retry: 5 }, { data: { k: 1 } }],
    'event: a\ndata: x\ndata:  y\nretry: 5\n\ndata: {"k":1}\n\n',
  ],
])('writes %s', async (type, items, text) => {
  expect(serializeBody(type, {}, items)).toEqual({
    contentType: type,
    body: text,
    length: text.length,
    replayable: true,
  });
  const streamed = serializeBody(type, {}, each(items));
  expect([`${await bufferOf(streamed)}`, streamed.replayable]).toEqual([text, false]);
});

it('passes a stream of bytes as it is', async () => {
  expect(`${await bufferOf(serializeBody(LINES, {}, new Blob(['1\n']).stream()))}`).toBe('1\n');
});

it.each([
  [{ event: 'a\ndata: b' }, /^body \/0\/event: .*line break/],
  [{ retry: 1.5 }, /whole number/],
  [{ other: 1 }, /not a field/],
])('refuses the event %j', (event, message) => {
  expect(refusal(() => serializeBody(EVENTS, {}, [event]))).toMatch(message);
});

// biome-ignore format: a table
it.each([
  [LINES, '\ufeff{"n":"é"}\r\n\n9007199254740993', [{ n: 'é' }, 9007199254740993n]],
  [SEQ, '\x1e{\n "n": 1\n}\n\x1e\x1e12\n', [{ n: 1 }, 12]],
  [EVENTS, 'event: addString\ndata: across\ndata: two lines\nretry: 5\n\nevent: addInt64\ndata: 1234.5678\nunknownField: x\n\n: comment\nid: 7\r\ndata:{"foo": 42}\r\n\r\n',
    [{ event: 'addString', data: 'across\ntwo lines', retry: 5 }, { event: 'addInt64', data: '1234.5678' }, { id: '7', data: '{"foo": 42}' }]],
  [EVENTS, '\ufeffdata: a\r\r', [{ data: 'a' }]],
  [EVENTS, 'data: a\n\n: still here\n', [{ data: 'a' }]],
])('reads %s %j', async (type, text, items) => {
  expect(decodeBody(type, bytes(text))).toEqual(items);
  for (const size of [1, 2, 5]) expect(await collect(decodeItems(type, chunked(bytes(text), size)))).toEqual(items);
});

it.each([
  [LINES, '1\n', 1],
  [SEQ, '\x1e1\n', 1],
  [EVENTS, 'data: 1\n\n', { data: '1' }],
  ['multipart/mixed; boundary=B', '--B\r\n\r\n1\r\n--B\r\n', '1'],
])('gives an item of %s before more comes, and cancels the source when left', async (type, text, item) => {
  let cancelled = false;
  const source = new ReadableStream({
    start: (controller) => controller.enqueue(bytes(text)),
    cancel: () => {
      cancelled = true;
    },
  });
  const items = decodeItems(type, source);
  expect((await items.next()).value).toEqual(item);
  await items.return();
  expect(cancelled).toBe(true);
});

it.each([LINES, SEQ, EVENTS])('bounds an item of %s', async (type) => {
  async function* endless() {
    for (;;) yield bytes('data: 1');
  }
  await expect(collect(decodeItems(type, endless(), {}, { maxItemSize: 100 }))).rejects.toThrow(/limit of 100/);
});

it('gives the items before a bad one, then names it', async () => {
  const items = decodeItems(LINES, each([bytes('1\n{\n')]));
  expect((await items.next()).value).toBe(1);
  await expect(items.next()).rejects.toThrow(/item 2/);
});
