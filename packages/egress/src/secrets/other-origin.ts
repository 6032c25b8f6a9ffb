import { isBytes } from '@oas/core';
import { EgressError } from '../error.ts';
import type { HttpRequest } from '../types.ts';
import { allSpellings, spellingFinder } from './spellings.ts';

/** Any header may hold a key, so only these, which say nothing of the caller, go to another origin. */
const PORTABLE_HEADER = /^(accept(-.+)?|content-(type|length|encoding|language)|range|user-agent)$/i;

/**
 * A request that a response has aimed at another origin, by a redirect or a link, as it may be sent there: with no
 * header that could hold a credential, and no client certificate.
 *
 * A server tends to echo the query, and with it an API key, and a 307 repeats the body. So a request whose URL or body
 * holds one of `secrets`, in any spelling, is refused. `sent` says that an earlier request of this exchange was sent.
 */
export function forAnotherOrigin<Request extends HttpRequest>(
  request: Request,
  secrets: readonly string[],
  { sent = false } = {},
): Request {
  const { origin, path, headers, body, tls } = request;
  const find = spellingFinder(secrets.flatMap(allSpellings));
  const content = isBytes(body) ? new TextDecoder().decode(body) : body;
  if ([origin + path, content].some((text) => typeof text === 'string' && find(text).length > 0)) {
    const message = `refused to go on to ${origin}: the request would carry a credential to another origin`;
    throw new EgressError('address_refused', message, { sent });
  }
  return {
    ...request,
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => PORTABLE_HEADER.test(name))),
    hasCredentials: false,
    tls: tls && { ca: tls.ca },
  };
}
