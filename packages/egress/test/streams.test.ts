import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { loopback } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { clientOf, listen, rawServer } from './setup.ts';

const MEGABYTE = Buffer.alloc(1 << 20);

async function sizeOf(chunks) {
  let size = 0;
  for await (const chunk of chunks) size += chunk.length;
  return size;
}

describe('a streamed response', () => {
  test.each(['identity', 'gzip'])('in %s arrives piece by piece', async (coding) => {
    const gzip = createGzip({ flush: 2 });
    let output = gzip;
    const { origin } = await loopback((_, response) => {
      response.writeHead(200, { 'content-encoding': coding });
      if (coding === 'gzip') gzip.pipe(response);
      else output = response;
      output.write('one');
    });
    const received = [];
    for await (const chunk of (await clientOf(origin)({ stream: true })).body) {
      received.push(String(chunk));
      if (received.length === 1) output.end('two');
    }
    expect(received).toEqual(['one', 'two']);
  });

  test('holds the server back, and a slow reader is no timeout', async () => {
    let written = 0;
    const { origin } = await loopback(async (_, response) => {
      for (; written < 64; written++) if (!response.write(MEGABYTE)) await once(response, 'drain');
      response.end();
    });
    const { body } = await clientOf(origin)({ stream: true, timeout: 500, maxBytes: 10 });
    await sleep(800);
    expect(written).toBeLessThan(64);
    expect(await sizeOf(body)).toBe(64 << 20);
  });

  test.each([256, 257, 300, 320])('of %i KiB is whole when the server closes before it is read', async (kibibytes) => {
    const { origin, sockets } = await rawServer((socket) =>
      socket.end(`HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n${'x'.repeat(kibibytes << 10)}`),
    );
    const { body } = await clientOf(origin)({ stream: true });
    await sleep(50);
    expect(await sizeOf(body)).toBe(kibibytes << 10);
    await expect.poll(() => sockets.size).toBe(0);
  });

  test('may outlast the timeout, until it falls idle', async () => {
    const { origin } = await loopback(async (_, response) => {
      for (let count = 0; count < 15; count++) await sleep(50, response.write('x'));
    });
    let size = 0;
    const reading = async () => {
      for await (const chunk of (await clientOf(origin)({ stream: true, timeout: 500 })).body) size += chunk.length;
    };
    await expect(reading()).rejects.toMatchObject({ code: 'timeout' });
    expect(size).toBe(15);
  });

  test('gives what came before a break, then throws', async () => {
    const { origin, sockets } = await rawServer((socket) =>
      socket.end('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nabc'),
    );
    const { body } = await clientOf(origin)({ stream: true });
    await expect.poll(() => sockets.size).toBe(0);
    expect(String((await body.next()).value)).toBe('abc');
    await expect(body.next()).rejects.toMatchObject({ code: 'connection_lost', sent: true });
  });

  test.each(['identity', 'gzip'])('in %s lets go of its socket when closed unread', async (coding) => {
    const { origin, sockets } = await rawServer((socket) =>
      socket.write(`HTTP/1.1 200 OK\r\ncontent-encoding: ${coding}\r\n\r\n`),
    );
    const { body } = await clientOf(origin)({ stream: true });
    await body[Symbol.asyncIterator]().return();
    await expect.poll(() => sockets.size).toBe(0);
  });

  test('is cancelled by the signal', async () => {
    const controller = new AbortController();
    const { origin } = await loopback((_, response) => response.write('x'));
    const { body } = await clientOf(origin)({ stream: true, signal: controller.signal });
    controller.abort();
    await expect(sizeOf(body)).rejects.toMatchObject({ code: 'aborted' });
  });
});

describe('a streamed request', () => {
  test('is read no faster than the server reads, and is closed on a timeout', async () => {
    const { origin } = await listen(createServer(() => {}));
    let pulled = 0;
    let closed = false;
    async function* body() {
      try {
        for (; pulled < 200; pulled++) yield MEGABYTE;
      } finally {
        closed = true;
      }
    }
    await expect(clientOf(origin)({ method: 'PUT', body: body(), timeout: 300 })).rejects.toMatchObject({
      code: 'timeout',
    });
    expect(pulled).toBeLessThan(200);
    await expect.poll(() => closed).toBe(true);
  });

  test('may outlast the timeout, and keeps its stated length', async () => {
    const { origin, requests } = await loopback();
    async function* body() {
      for (let count = 0; count < 15; count++) yield await sleep(50, Buffer.from('x'));
    }
    await clientOf(origin)({ method: 'PUT', headers: { 'content-length': '15' }, body: body(), timeout: 500 });
    expect(requests).toMatchObject([{ headers: { 'content-length': '15' }, body: Buffer.from('x'.repeat(15)) }]);
  });

  test('whose source fails never looks complete to the server', async () => {
    const { origin, requests } = await loopback();
    async function* body() {
      yield Buffer.from('x');
      throw new Error('disk on fire');
    }
    const failure = { code: 'upload_failed', sent: true, message: expect.stringContaining('disk on fire') };
    await expect(clientOf(origin)({ method: 'PUT', body: body() })).rejects.toMatchObject(failure);
    expect(requests).toEqual([]);
  });
});
