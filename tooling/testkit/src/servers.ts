import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A request as it arrived. */
export interface Received {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** A server on 127.0.0.1 and what it has received. */
export interface Loopback {
  origin: string;
  requests: Received[];
  server: Server;
}

type Reply = (request: Received, response: ServerResponse) => unknown;

const noContent: Reply = (_, response) => response.writeHead(204).end();

/** Starts a recording server that stops when the test ends. It answers 204 unless `reply` is given. */
export async function loopback(reply: Reply = noContent): Promise<Loopback> {
  const requests: Received[] = [];
  const server = createServer(async (message, response) => {
    const body = await buffer(message).catch(() => undefined);
    if (!body) return;
    const request = { method: message.method ?? '', url: message.url ?? '', headers: message.headers, body };
    requests.push(request);
    await reply(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('the server has no port');
  return { origin: `http://127.0.0.1:${address.port}`, requests, server };
}
