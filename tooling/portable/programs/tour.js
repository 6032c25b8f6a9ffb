// One program for every platform. It uses a connector as the manual does, and gives what it saw.
import { createClient, unwrap } from './client.js';

/** More than it takes for a schema to be compiled, where the platform allows that. */
const HOT = 100;

export async function tour(baseUrl) {
  const shop = createClient({ baseUrl, credentials: { clientId: 'tour', clientSecret: 'open-sesame' } });

  const read = unwrap(await shop.getBook({ path: { id: 7 } }));
  const written = unwrap(await shop.addBook({ body: { title: 'Émile', isbn: '9780465019311' } }));

  const refusals = new Set();
  for (let count = 0; count < HOT; count++) {
    const { outcome, validation_errors: errors } = await shop.addBook({ body: { title: 'Emma', isbn: 'none' } });
    refusals.add(`${outcome} at ${errors.map(({ path }) => path)}`);
  }

  const listed = [];
  for await (const { title } of shop.listBooks.items()) listed.push(title);

  // The server ends the stream only after another call, so a client that buffers it hangs.
  const streamed = [];
  for await (const { title } of unwrap(await shop.watchArrivals.stream())) {
    if (streamed.push(title) === 1) await shop.getBook({ path: { id: 8 } });
  }

  await shop.$close();
  return { read, written, refusals: [...refusals], listed, streamed };
}
