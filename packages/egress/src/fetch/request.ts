import { isStream } from '@oas/core';
import { DEFAULT_HEADERS } from '../default-headers.ts';
import { EgressError } from '../error.ts';
import type { HttpRequest } from '../types.ts';
import { isBrowser, sendsHeadersAsBytes } from './platform.ts';

/** A `Request` keeps these on a server, and yet `fetch` drops, replaces or fails on them. */
const OWN_HEADER = /^(host|connection|keep-alive|te|expect|upgrade|transfer-encoding|sec-fetch-mode)$/;

/** Deno and workerd would hand these over still compressed. */
const UNEVEN_CODING = /deflate|zstd|\*/i;

/** The headers to give `fetch`. Throws unless it would then send the request exactly as it is. */
export function headersForFetch(request: HttpRequest, origin: string): Record<string, string> {
  const headers = { ...request.headers };
  // fetch works these out itself.
  delete headers['content-length'];
  if (headers.host === new URL(origin).host) delete headers.host;
  if (headers['accept-encoding'] === DEFAULT_HEADERS['accept-encoding']) delete headers['accept-encoding'];
  // A browser that sends it at all first asks the server's leave.
  if (headers['user-agent'] === DEFAULT_HEADERS['user-agent'] && isBrowser()) delete headers['user-agent'];

  const obstacle = obstacleTo({ ...request, origin, headers }) ?? obstacleToBody(request);
  if (!obstacle) return headers;
  const remedy = 'or call from Node, without the option fetch';
  throw new EgressError('unsupported_by_fetch', `fetch cannot send this request to ${origin}: ${obstacle}, ${remedy}`);
}

function obstacleTo({ method, origin, path, headers, tls }: HttpRequest): string | undefined {
  if (tls?.cert || tls?.ca) return 'it takes no client certificate or private authority; set them on the platform';
  if (tryRequest(origin, { method })?.method !== method) {
    return `it refuses or respells the method ${method}; use another`;
  }
  const url = URL.canParse(origin + path) ? new URL(origin + path) : undefined;
  // Bun makes one slash of two at the start.
  if (!url || url.pathname + url.search !== path || path.startsWith('//')) {
    return "it would rewrite the path or query; avoid dot segments, a leading // and unencoded characters such as '";
  }
  const changed = Object.entries(headers).find(([name, value]) => !keepsHeader(origin, name, value));
  // A name that is not one may be a whole `Authorization: Bearer …` line.
  return changed && `it would drop or change the header ${/^[\w-]*/.exec(changed[0])}; leave that out`;
}

function obstacleToBody({ method, headers, body }: HttpRequest): string | undefined {
  if (body !== undefined && /^(GET|HEAD)$/.test(method)) return `it sends no body with ${method}; leave that out`;
  if (isStream(body) && headers['content-length'] === undefined && isBrowser()) {
    return 'a browser sends no stream of unknown length; give a Blob or bytes';
  }
  return undefined;
}

function keepsHeader(origin: string, name: string, value: string): boolean {
  if (OWN_HEADER.test(name) || (name === 'accept-encoding' && UNEVEN_CODING.test(value))) return false;
  if (/[\x80-\xff]/.test(value) && !sendsHeadersAsBytes()) return false;
  // Space around a value is no part of it (RFC 9110 section 5.5).
  return tryRequest(origin, { headers: [[name, value]] })?.headers.get(name) === value.replace(/^[ \t]+|[ \t]+$/g, '');
}

/** What the platform throws may quote a header's value, so it is not kept. */
function tryRequest(url: string, init: RequestInit): Request | undefined {
  try {
    return new Request(url, init);
  } catch {
    return undefined;
  }
}
