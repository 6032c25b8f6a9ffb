// transfers.js multipart|stream SIZE ORIGIN: prints the milliseconds of a client's first call.
import assert from 'node:assert/strict';
import { createClient } from './connectors/shop/index.js';

const [job, sizeText, baseUrl] = process.argv.slice(2);
const size = Number(sizeText);
const shop = createClient({ baseUrl });

async function* bytes() {
  const chunk = new Uint8Array(Math.min(size, 64_000));
  for (let sent = 0; sent < size; sent += chunk.length) yield chunk;
}

const JOBS = {
  async multipart() {
    const { body } = await shop.upload({ body: { title: 'A file', file: ReadableStream.from(bytes()) } });
    assert(body > size);
  },
  async stream() {
    let count = 0;
    for await (const { id } of (await shop.feed.stream({ query: { count: size } })).body) if (id === 7) count++;
    assert.equal(count, size);
  },
};

const start = performance.now();
await JOBS[job]();
console.log(performance.now() - start);
