import { getEventListeners } from 'node:events';
import { createServer } from 'node:net';
import zlib from 'node:zlib';
import { loopback } from '@oas/testkit';
import { describe, expect, test, vi } from 'vitest';
import { clientOf, get, listen, rawServer, textOf, transportWith } from './setup.ts';

describe('a request', () => {
  test.each(['GET', 'DELETE', 'TRACE', 'QUERY', 'BREW'])('goes out verbatim as %s with a body', async (method) => {
    let received = '';
    const { origin } = await rawServer((socket, head) => {
      received = head;
      socket.end('HTTP/1.1 204 No Content\r\n\r\n');
    });
    await clientOf(origin)({ method, path: '/a/../%2e//b?x=%zz|', body: 'é' });
    expect(received.split('\r\n')[0]).toBe(`${method} /a/../%2e//b?x=%zz| HTTP/1.1`);
    expect(received).toMatch(/content-length: 2\r\n\r\né$/);
  });

  test('that is malformed is not sent, and its values are not quoted', async () => {
    const { origin, requests } = await loopback();
    const error = await clientOf(origin)({ headers: { 'x-key': 'canary\r\nx: y' } }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'invalid_request', sent: false });
    expect(error.message).not.toContain('canary');
    expect(requests).toEqual([]);
  });

  test('uses an open connection again', async () => {
    const { origin, server } = await loopback();
    const connected = vi.fn();
    server.on('connection', connected);
    const call = clientOf(origin);
    for (let count = 0; count < 5; count++) await call();
    expect(connected).toHaveBeenCalledOnce();
  });

  test('tries the next address of a host', async () => {
    const { origin } = await loopback();
    const closed = await closedPort();
    const dial = ({ address }) => ({
      address: '127.0.0.1',
      port: address === '::1' ? closed : Number(new URL(origin).port),
    });
    expect((await clientOf('http://api.test', { lookup: async () => ['::1', '127.0.0.1'], dial })()).status).toBe(204);
  });
});

test('a response keeps repeated and oddly named headers, and skips early hints', async () => {
  const { origin } = await rawServer((socket) =>
    socket.end(
      'HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 200 OK\r\nSet-Cookie: a\r\nSet-Cookie: b\r\nConstructor: c\r\nConnection: close\r\n\r\nhi',
    ),
  );
  const response = await clientOf(origin)();
  expect(response.headers['set-cookie']).toEqual(['a', 'b']);
  expect(response.headers.constructor).toBe('c');
  expect(textOf(response)).toBe('hi');
});

describe('compression', () => {
  const serving = async (coding, body, status = 200) => {
    const { origin } = await loopback((_, response) =>
      response.writeHead(status, { 'content-encoding': coding }).end(body),
    );
    return clientOf(origin);
  };

  test.each([
    ['gzip', zlib.gzipSync('hello')],
    ['deflate', zlib.deflateSync('hello')],
    ['Deflate', zlib.deflateRawSync('hello')],
    ['br', zlib.brotliCompressSync('hello')],
    ['gzip, br', zlib.brotliCompressSync(zlib.gzipSync('hello'))],
    ['identity', 'hello'],
    ['UTF-8', 'hello'],
    ...(zlib.zstdCompressSync ? [['zstd', zlib.zstdCompressSync('hello')]] : []),
  ])('%s is undone', async (coding, body) => {
    expect(textOf(await (await serving(coding, body))())).toBe('hello');
  });

  test('of an absent body is no fault', async () => {
    expect((await (await serving('gzip', undefined, 304))()).body).toHaveLength(0);
    expect((await (await serving('br', 'x'))({ method: 'HEAD' })).body).toHaveLength(0);
  });

  test.each([
    ['cut short', 'gzip', zlib.gzipSync('hello'.repeat(100)).subarray(0, 20)],
    ['absent', 'gzip', 'plain text'],
    ['stacked too deep', 'gzip,gzip,gzip,gzip', 'x'],
  ])('that is %s is a bad response', async (_, coding, body) => {
    await expect((await serving(coding, body))()).rejects.toMatchObject({ code: 'bad_response', sent: true });
  });

  test('does not get a bomb past the cap', async () => {
    const member = zlib.gzipSync(Buffer.alloc(10_000_000));
    const call = await serving('gzip', Buffer.concat(Array(500).fill(member)));
    await expect(call({ maxBytes: 1_000_000 })).rejects.toMatchObject({ code: 'response_too_large', sent: true });
  });

  test('is not needed for the cap, which is exact', async () => {
    const call = await serving('identity', 'x'.repeat(100));
    expect((await call({ maxBytes: 100 })).body).toHaveLength(100);
    await expect(call({ maxBytes: 99 })).rejects.toMatchObject({ code: 'response_too_large' });
  });
});

describe('a fault after sending', () => {
  test.each([
    ['a reset', (socket) => socket.resetAndDestroy(), 'connection_lost'],
    ['a short body', (socket) => socket.end('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nabc'), 'connection_lost'],
    [
      'a short last body',
      (socket) => socket.end('HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 9\r\n\r\nabc'),
      'connection_lost',
    ],
    [
      'no last chunk',
      (socket) => socket.end('HTTP/1.1 200 OK\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n1\r\na\r\n'),
      'connection_lost',
    ],
    ['another protocol', (socket) => socket.write('SSH-2.0-x\r\n'), 'bad_response'],
    ['silence', () => {}, 'timeout'],
    ['a stalled body', (socket) => socket.write('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nabc'), 'timeout'],
    ['a drip', drip, 'timeout'],
  ])('such as %s is told, is not repeated and leaves no socket', async (_, answer, code) => {
    const answered = vi.fn(answer);
    const { origin, sockets } = await rawServer(answered);
    const timeout = code === 'timeout' ? 500 : 0;
    await expect(clientOf(origin)({ timeout })).rejects.toMatchObject({ code, sent: true });
    await expect.poll(() => sockets.size).toBe(0);
    expect(answered).toHaveBeenCalledOnce();
  });

  function drip(socket) {
    socket.write('HTTP/1.1 200 OK\r\ncontent-length: 99999\r\n\r\n');
    const timer = setInterval(() => socket.write('x'), 10);
    socket.on('close', () => clearInterval(timer));
  }
});

describe('nothing is sent', () => {
  test('to a closed port', async () => {
    const call = clientOf(`http://127.0.0.1:${await closedPort()}`);
    await expect(call()).rejects.toMatchObject({
      code: 'connection_failed',
      sent: false,
      message: expect.stringContaining('ECONNREFUSED'),
    });
  });

  test('to an unknown host', async () => {
    await expect(clientOf('http://api.test')()).rejects.toMatchObject({ code: 'host_not_found', sent: false });
  });

  test('after the deadline has passed in a handshake, whose socket is closed', async () => {
    const { port, sockets } = await rawServer(() => {});
    await expect(clientOf(`https://127.0.0.1:${port}`)({ timeout: 200 })).rejects.toMatchObject({
      code: 'timeout',
      sent: false,
    });
    await expect.poll(() => sockets.size).toBe(0);
  });

  test('when a look-up ends after the deadline', async () => {
    const dial = vi.fn((endpoint) => endpoint);
    const { origin, requests } = await loopback();
    let answer = () => {};
    const lookup = () => new Promise((resolve) => (answer = () => resolve(['127.0.0.1'])));
    const call = clientOf(origin.replace('127.0.0.1', 'api.test'), { lookup, dial });
    await expect(call({ timeout: 20 })).rejects.toMatchObject({ code: 'timeout', sent: false });
    answer();
    await clientOf(origin)({ path: '/later' });
    expect(requests.map(({ url }) => url)).toEqual(['/later']);
  });

  test('once the signal has fired', async () => {
    const { origin } = await loopback();
    await expect(clientOf(origin)({ signal: AbortSignal.abort() })).rejects.toMatchObject({
      code: 'aborted',
      sent: false,
    });
  });
});

test('one signal cancels many requests, and keeps no listener', async () => {
  const controller = new AbortController();
  const { origin, requests } = await loopback(() => requests.length === 20 && controller.abort());
  const call = clientOf(origin);
  const errors = await Promise.all(
    Array.from({ length: 20 }, () => call({ signal: controller.signal }).catch((error) => error)),
  );
  expect(new Set(errors.map(({ code, sent }) => `${code} ${sent}`))).toEqual(new Set(['aborted true']));
  expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
});

test('closing a transport fails its requests and ends its connections', async () => {
  const { origin, sockets } = await rawServer(() => transport.close());
  const transport = transportWith({ trustedOrigins: [origin] });
  await expect(transport.send(get(origin))).rejects.toMatchObject({ code: 'aborted', sent: true });
  await expect.poll(() => sockets.size).toBe(0);
});

async function closedPort() {
  const server = createServer();
  const { port } = await listen(server);
  server.close();
  return port;
}
