// The API of openapi.yaml and extras.yaml. `node examples/bookshop/server.js` serves it on 127.0.0.1:8080.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const TOKEN = 'open-sesame';
const PAGE_SIZE = 2;

const books = [
  { id: 1, title: 'Middlemarch', genre: 'novel', price: 9.99 },
  { id: 2, title: 'Leaves of Grass', genre: 'poetry', price: 7.5 },
  { id: 3, title: 'On the Origin of Species', genre: 'science', price: 12 },
];

let cover = Buffer.alloc(0);

/** @typedef {{ status: number, body?: unknown, headers?: Record<string, string> }} Reply */

/** @type {(url: URL) => Reply} */
function listBooks(url) {
  const genres = url.searchParams.get('genre')?.split(',');
  const matches = books.filter((book) => genres?.includes(book.genre) ?? true);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    status: 200,
    body: matches.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    headers: page * PAGE_SIZE < matches.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

/** @type {Record<string, (url: URL, request: import('node:http').IncomingMessage) => Reply | Promise<Reply>>} */
const routes = {
  'GET /books': listBooks,
  async 'POST /books'(_, request) {
    books.push({ id: books.length + 1, ...(await json(request)) });
    return { status: 201, body: books.at(-1) };
  },
  'GET /cover': () => ({ status: 200, body: cover, headers: { 'content-type': 'image/png' } }),
  async 'PUT /cover'(_, request) {
    cover = await buffer(request);
    return { status: 204 };
  },
  'GET /export': () => ({
    status: 200,
    body: Buffer.from(books.map((book) => `${JSON.stringify(book)}\n`).join('')),
    headers: { 'content-type': 'application/jsonl' },
  }),
};

/** @type {(url: URL) => Reply} */
function getBook(url) {
  const book = books.find(({ id }) => url.pathname === `/books/${id}`);
  return book ? { status: 200, body: book } : { status: 404, body: { message: 'No such book' } };
}

/** @type {(request: import('node:http').IncomingMessage) => Promise<Reply>} */
async function answer(request) {
  if (request.headers.authorization !== `Bearer ${TOKEN}`) return { status: 401, body: { message: 'Wrong token' } };
  const url = new URL(request.url, `http://${request.headers.host}`);
  return (routes[`${request.method} ${url.pathname}`] ?? getBook)(url, request);
}

/** Starts the API on loopback; port 0 takes a free one. */
export async function startBookshop(port = 0) {
  const server = createServer(async (request, response) => {
    const reply = await answer(request).catch((error) => ({ status: 400, body: { message: error.message } }));
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(Buffer.isBuffer(reply.body) ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { url } = await startBookshop(Number(process.env.PORT ?? 8080));
  console.log(`Bookshop is at ${url}. Its token is ${TOKEN}.`);
}
