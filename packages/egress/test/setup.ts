import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { createTransport } from '../src/index.ts';

/** A transport that is closed when the test ends, and that can never leave the loopback interface. */
export function transportWith(policy = {}) {
  const transport = createTransport({
    env: {},
    lookup: async (name) => Promise.reject(new Error(`ENOTFOUND ${name}`)),
    dial: (endpoint) => {
      if (endpoint.address !== '127.0.0.1') throw new Error(`tried to connect to ${endpoint.address}`);
      return endpoint;
    },
    ...policy,
  });
  onTestFinished(() => transport.close());
  return transport;
}

/** Sends requests to one trusted origin. */
export function clientOf(origin, policy = {}) {
  const { send } = transportWith({ trustedOrigins: [origin], ...policy });
  return (fields = {}) => send(get(origin, fields));
}

export const get = (origin, fields = {}) => ({ method: 'GET', origin, path: '/', headers: {}, ...fields });

export const textOf = (response) => Buffer.from(response.body).toString();

/** Starts any server on loopback until the test ends, and keeps track of its open sockets. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address();
  return { port, origin: `http://127.0.0.1:${port}`, sockets };
}

/** A server that answers the first bytes of each connection in whatever way it likes. */
export const rawServer = (answer) =>
  listen(createServer((socket) => socket.once('data', (data) => answer(socket, String(data)))));
