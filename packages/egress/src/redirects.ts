import { isStream } from '@oas/core';
import { EgressError } from './error.ts';
import { DEFAULT_TIMEOUT_MS } from './limits.ts';
import { forAnotherOrigin } from './secrets/other-origin.ts';
import type { HttpBody, HttpRequest, HttpResponse } from './types.ts';

/** How far {@link followRedirects} goes. */
export interface RedirectOptions {
  /** Default: 5. */
  maxRedirects?: number | undefined;
  /** Values that must not reach another origin. A redirect that would repeat one there is refused. */
  secrets?: readonly string[] | undefined;
}

/** The response that ended a chain of redirects. */
export interface FinalResponse<Body extends HttpBody = HttpBody> extends HttpResponse<Body> {
  /** The URL that gave it. */
  url: string;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Sends a request and follows its redirects, each through `send` and so through the guard, within one deadline. */
export async function followRedirects<Body extends HttpBody, Request extends HttpRequest>(
  send: (request: Request) => Promise<HttpResponse<Body>>,
  first: Request,
  { maxRedirects = 5, secrets = [] }: RedirectOptions = {},
): Promise<FinalResponse<Body>> {
  const { timeout = DEFAULT_TIMEOUT_MS } = first;
  // For a stream the timeout is idle time, of which each hop has its own.
  const isDeadline = timeout > 0 && !first.stream && !isStream(first.body);
  const deadline = performance.now() + timeout;
  let request = first;
  for (let hop = 0; ; hop++) {
    const response = await send(request).catch((error: unknown) => {
      // Whatever became of this hop, the first request has reached a server.
      throw hop > 0 && error instanceof EgressError
        ? new EgressError(error.code, error.message, { sent: true })
        : error;
    });
    const url = request.origin + request.path;
    const [location] = [response.headers.location].flat();
    if (!REDIRECTS.has(response.status) || location === undefined) return { ...response, url };
    if (keepsBody(request, response.status) && isStream(request.body)) return { ...response, url };

    if (isStream(response.body)) await response.body[Symbol.asyncIterator]().return?.();
    if (hop === maxRedirects) {
      const message = `${first.origin} redirected more than ${maxRedirects} times`;
      throw new EgressError('too_many_redirects', message, { sent: true });
    }
    request = redirected(request, response.status, targetOf(location, url, request.origin));
    if (request.origin !== first.origin) request = forAnotherOrigin(request, secrets, { sent: true });
    if (isDeadline) request.timeout = Math.max(1, deadline - performance.now());
  }
}

/** RFC 9110 section 15.4: a 303 asks for a GET, and by long custom so do a 301 and a 302 after a POST. */
function keepsBody({ method }: HttpRequest, status: number): boolean {
  if (status === 303) return method === 'HEAD';
  return status > 303 || method !== 'POST';
}

function targetOf(location: string, base: string, origin: string): URL {
  const target = URL.canParse(location, base) ? new URL(location, base) : undefined;
  if (target?.protocol === 'http:' || target?.protocol === 'https:') return target;
  throw new EgressError('bad_response', `${origin} redirected to something that is not an HTTP URL`, { sent: true });
}

function redirected<Request extends HttpRequest>(request: Request, status: number, target: URL): Request {
  const next = { ...request, origin: target.origin, path: target.pathname + target.search };
  if (keepsBody(request, status)) return next;
  const headers = Object.entries(request.headers).filter(([name]) => !/^content-/i.test(name));
  return { ...next, method: 'GET', body: undefined, headers: Object.fromEntries(headers) };
}
