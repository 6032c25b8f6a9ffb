import { bytesOf, environment, isStream, OasError } from '@oas/core';
import {
  createFetchTransport,
  type HttpRequest,
  type HttpResponse,
  type Send,
  type Transport,
  type TransportPolicy,
} from '@oas/egress';
import type { ClientOptions, Interceptor } from './options.ts';

/** The transport of one client: on its `fetch` if it has one, else on that of the platform. */
export function openTransport(
  options: ClientOptions,
  trustedOrigins: string[],
  platformTransport: (policy: TransportPolicy) => Transport,
): Transport {
  const { fetch, send, intercept, allowedHosts, optionLabels, env } = options;
  for (const [name, given] of Object.entries({ fetch, send, intercept })) {
    if (given !== undefined && typeof given !== 'function') throw new OasError('usage', `${name} must be a function`);
  }
  if (fetch && send) throw new OasError('usage', 'give fetch or send, not both');
  // Giving a client its own variables must not lift the limits that the process runs under.
  const policy = { trustedOrigins, allowedHosts, optionLabels, env: env && { ...environment(), ...env } };
  const transport = fetch ? createFetchTransport(fetch, policy) : platformTransport(policy);
  const inner = send ?? transport.send;
  return { send: intercept ? intercepted(inner, intercept) : inner, close: transport.close };
}

function intercepted(inner: Send, intercept: Interceptor): Send {
  function send(request: HttpRequest & { stream?: false }): Promise<HttpResponse<Uint8Array>>;
  function send(request: HttpRequest): Promise<HttpResponse>;
  async function send(request: HttpRequest): Promise<HttpResponse> {
    // A retry starts from the same headers, so the interceptor gets a copy.
    const { status, headers, body } = await intercept({ ...request, headers: { ...request.headers } }, (mended) =>
      inner(mended.body === request.body ? mended : withLength(mended)),
    );
    return { status, headers, body: typeof body === 'string' ? bytesOf(body) : body };
  }
  return send;
}

/** A request whose body was replaced, with the length of the new one. */
function withLength(request: HttpRequest): HttpRequest {
  const { body } = request;
  const { 'content-length': _, ...headers } = request.headers;
  if (body !== undefined && !isStream(body)) headers['content-length'] = `${bytesOf(body).length}`;
  return { ...request, headers };
}
