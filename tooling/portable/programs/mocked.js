import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { createClient, unwrap } from './client.js';

const baseUrl = process.argv[2];
// Made before the mock starts, as the client of a program under test is.
const shop = createClient({ baseUrl, credentials: { token: 'open-sesame' }, fetch: (...args) => fetch(...args) });

const echo = async ({ request }) => {
  const { title } = await request.json();
  return HttpResponse.json({ title: `${title}, for ${request.headers.get('authorization')}` }, { status: 201 });
};
setupServer(http.post(`${baseUrl}/books`, echo)).listen({ onUnhandledRequest: 'error' });

console.log(JSON.stringify(unwrap(await shop.addBook({ body: { title: 'Emma' } }))));
