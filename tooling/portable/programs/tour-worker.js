import { tour } from './tour.js';

export default { fetch: async (request) => Response.json(await tour(await request.text())) };
