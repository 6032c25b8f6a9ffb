import { loopback, testManifest } from '@oas/testkit';
import { onTestFinished } from 'vitest';
import { createConnector } from '../../src/index.ts';

export const query = (name, type = 'string') => ({ name, in: 'query', schema: { type } });

/** Records with the ids from `first` to `last`. */
export const records = (first, last) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => ({ id: first + index }));

/**
 * One action against a loopback server. `answer` gets the query and the request, and gives `{ status, headers, body }`.
 * `list` reads all items, and gives their ids.
 */
export async function pagedApi(action, answer, { auth, ...options } = {}) {
  const { origin, requests } = await loopback((request, response) => {
    const parameters = Object.fromEntries(new URL(request.url, origin).searchParams);
    const { status = 200, headers, body } = answer(parameters, { ...request, origin });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  const connector = createConnector(testManifest([action], auth && { auth }), {
    baseUrl: origin,
    env: {},
    retries: 0,
    ...options,
  });
  onTestFinished(() => connector.close());
  return {
    connector,
    requests,
    urls: () => requests.map(({ url }) => url),
    list: async (input, callOptions) => (await all(connector.items('run', input, callOptions))).map(({ id }) => id),
  };
}

export async function all(iterable) {
  const found = [];
  for await (const value of iterable) found.push(value);
  return found;
}
