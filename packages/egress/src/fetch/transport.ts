import { isAddress, isPublicAddress } from '../guard/addresses.ts';
import { checkCredentials, type Route, routeTo } from '../guard/route.ts';
import type { Fetch, HttpRequest, HttpResponse, Transport, TransportPolicy } from '../types.ts';
import { toEgressError } from './faults.ts';
import { hasCacheOption } from './platform.ts';
import { headersForFetch } from './request.ts';
import { readResponse } from './response.ts';
import { bodyForFetch } from './upload.ts';
import { Watch } from './watch.ts';

/** RFC 6761 section 6.3: these names always stand for the loopback address. */
const LOCALHOST = /(^|\.)localhost\.?$/;

/**
 * Makes a transport that sends through `fetch`. It refuses a request that `fetch` would not send exactly.
 * The guard holds, except that it cannot see which address a name resolves to.
 */
export function createFetchTransport(fetch: Fetch, policy: TransportPolicy = {}): Transport {
  const running = new Set<Watch>();

  function send(request: HttpRequest & { stream?: false }): Promise<HttpResponse<Uint8Array>>;
  function send(request: HttpRequest): Promise<HttpResponse>;
  async function send(request: HttpRequest): Promise<HttpResponse> {
    const { origin } = guardedRoute(request, policy);
    const headers = headersForFetch(request, origin);
    const watch = new Watch(request, origin, running);
    try {
      const content = await watch.run(() => bodyForFetch(request, headers, watch));
      const response = await watch.run(() => {
        watch.sent = true;
        return fetch(origin + request.path, {
          method: request.method,
          ...content,
          signal: watch.signal,
          // Each hop must pass the guard, and a request carries no identity but the one that it was given.
          redirect: 'manual',
          credentials: 'omit',
          ...(hasCacheOption() && { cache: 'no-store' }),
        });
      });
      return await readResponse(response, request, watch);
    } catch (error) {
      throw watch.fail(toEgressError(error, origin));
    }
  }

  async function close(): Promise<void> {
    for (const watch of running) watch.cancel();
  }

  return { send, close };
}

/** Makes a transport on the global `fetch`. It is looked up for each request, since a mock may replace it later. */
export const createGlobalFetchTransport = (policy: TransportPolicy = {}): Transport =>
  createFetchTransport((url, init) => fetch(url, init), policy);

function guardedRoute(request: HttpRequest, policy: TransportPolicy): Route {
  const route = routeTo(request.origin, policy);
  checkCredentials(route, request);
  const { name } = route.host;
  if (route.mustBePublic && (isAddress(name) ? !isPublicAddress(name) : LOCALHOST.test(name))) {
    throw route.refusal(`${name} is a private address`);
  }
  return route;
}
