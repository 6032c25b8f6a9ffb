import type { ServerResponse } from 'node:http';
import { type Loopback, loopback } from '@oas/testkit';

const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'authorization, content-type' };
const LOGIN = `Basic ${btoa('tour:open-sesame')}`;

const PAGES: Record<string, object> = {
  '/books': { books: [{ title: 'Emma' }, { title: 'Ulysses' }], next_cursor: 'u' },
  '/books?cursor=u': { books: [{ title: 'Walden' }], next_cursor: null },
};

/** Starts the API of `programs/openapi.yaml`. What a page posts to `/seen` becomes the server's event `seen`. */
export async function startShop(): Promise<Loopback> {
  let stream: ServerResponse | undefined;
  const shop = await loopback(({ method, url, headers: { authorization }, body }, response) => {
    const start = (status: number, type: string) => response.writeHead(status, { ...CORS, 'content-type': type });
    const json = (status: number, value: unknown) => start(status, 'application/json').end(JSON.stringify(value));

    if (url === '/seen') shop.server.emit('seen', JSON.parse(String(body)));
    if (url === '/seen' || method === 'OPTIONS') return response.writeHead(204, CORS).end();
    if (url === '/token' && authorization === LOGIN)
      return json(200, { access_token: 'issued-token', token_type: 'Bearer', expires_in: 3600 });
    if (authorization !== 'Bearer issued-token') return json(401, { error: 'invalid_token' });

    if (method === 'POST') return json(201, JSON.parse(String(body)));
    if (url in PAGES) return json(200, PAGES[url]);
    if (url === '/arrivals') {
      stream = start(200, 'application/jsonl');
      return stream.write('{"title":"First"}\n');
    }
    stream?.end('{"title":"Second"}\n');
    return json(200, { title: 'Middlemarch' });
  });
  return shop;
}
