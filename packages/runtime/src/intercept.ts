import { bytesOf, isBytes, isObject, isStream, secretsInHeaders } from '@oas/core';
import type { HttpRequest, HttpResponse, Send } from '@oas/egress';
import { Deadline } from './call/deadline.ts';
import { CallFailure } from './failure.ts';
import type { InterceptedRequest, InterceptedResponse, Interceptor } from './options.ts';

/** A transport with an interceptor around it. That sees only the message: the guard's facts and the limits stay ours. */
export function intercepted(inner: Send, intercept: Interceptor): Send {
  function send(request: HttpRequest & { stream?: false }): Promise<HttpResponse<Uint8Array>>;
  function send(request: HttpRequest): Promise<HttpResponse>;
  async function send(request: HttpRequest): Promise<HttpResponse> {
    const { method, origin, path, headers, body, timeout = 0, signal } = request;
    const deadline = new Deadline(timeout, signal);
    const isStreamed = request.stream || isStream(body);
    let sending: Promise<HttpResponse> | undefined;

    async function forward(message: InterceptedRequest): Promise<HttpResponse> {
      // Only a stream that can be read again has a known length.
      if (sending && isStream(body) && message.body === body && !headers['content-length']) {
        throw misuse('sent a stream twice, which can be read only once');
      }
      const remaining = deadline.claim();
      sending = inner({ ...mended(request, message), timeout: isStreamed ? timeout : remaining });
      return sending;
    }

    // A retry starts from the same headers, so the interceptor gets a copy.
    const reply = intercept({ method, origin, path, headers: { ...headers }, body }, forward);
    const given = await deadline.race(reply).catch(async (error: unknown) => {
      // For a stream the timeout is idle time, which the transport watches.
      if (!isStreamed || !sending || !(error instanceof CallFailure && error.code === 'timeout')) throw error;
      await sending.catch(() => {});
      return new Deadline(timeout, signal).race(reply);
    });
    return responseOf(given);
  }
  return send;
}

function mended(request: HttpRequest, { method, origin, path, headers: given, body }: InterceptedRequest): HttpRequest {
  const headers = inLowerCase(given);
  if (body !== request.body) {
    delete headers['content-length'];
    if (typeof body === 'string' || isBytes(body)) headers['content-length'] = `${bytesOf(body).length}`;
    else if (body !== undefined && !isStream(body)) throw misuse('must send a body of text, bytes or a stream');
  }
  const hasCredentials = request.hasCredentials || secretsInHeaders(headers).length > 0;
  return { ...request, method, origin, path, headers, body, hasCredentials };
}

function responseOf(given: InterceptedResponse): HttpResponse {
  const shape = 'must return { status, headers, body }, with a plain object of headers and a body of text or bytes';
  if (!isObject(given) || typeof given.status !== 'number' || Symbol.iterator in Object(given.headers))
    throw misuse(shape);
  const { status, body = '' } = given;
  const headers = inLowerCase(given.headers ?? {});
  if (isBytes(body) || isStream(body)) return { status, headers, body };
  if (typeof body !== 'string') throw misuse(shape);
  // Text has no charset any more, and becomes UTF-8 here.
  const type = headers['content-type'];
  if (typeof type === 'string') headers['content-type'] = type.replace(/(;\s*charset=)[^;]*/i, '$1utf-8');
  return { status, headers, body: bytesOf(body) };
}

const inLowerCase = <Value>(headers: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));

const misuse = (fault: string): CallFailure => new CallFailure('hook_failed', `intercept ${fault}`);
