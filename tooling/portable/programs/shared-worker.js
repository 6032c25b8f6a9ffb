// One client for all of a Worker's requests. The body gives the API's origin and the timeout of this call.
import { createClient } from './shop/index.js';

let shop;

export default {
  async fetch(request) {
    const { origin, timeout } = await request.json();
    shop ??= createClient({
      baseUrl: origin,
      credentials: { clientId: 'id', clientSecret: 'secret', tokenUrl: `${origin}/token` },
    });
    const { outcome, error } = await shop.getBook({ path: { id: 7 } }, { timeout });
    return new Response(error?.code ?? outcome);
  },
};
