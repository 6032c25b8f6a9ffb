import { createGuest } from './guest.js';

const answer = createGuest((path) => import(`./${path}`));

function canEvaluate() {
  try {
    return new Function('return true')();
  } catch {
    return false;
  }
}

export default {
  async fetch(request) {
    if (request.method === 'POST') return new Response(await answer(await request.text()));
    return Response.json({ process: typeof process, Buffer: typeof Buffer, canEvaluate: canEvaluate() });
  },
};
