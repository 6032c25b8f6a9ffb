import { CallFailure } from '../failure.ts';
import type { PreparedRequest } from '../request/prepare.ts';
import type { Mask } from '../secrets/mask.ts';

/** Any header may hold a key, so only these, which say nothing of the caller, go to another origin. */
const PORTABLE_HEADER = /^(accept(-.+)?|user-agent)$/;

/** The request, aimed at the URL that a response gave for its next page. The link stands for the whole input. */
export function aimAtPage(request: PreparedRequest, url: URL): PreparedRequest {
  return { ...request, method: 'GET', body: undefined, origin: url.origin, path: url.pathname + url.search };
}

/** A request for a page on another origin, with nothing in it that is meant for the call's own. */
export function forAnotherOrigin(request: PreparedRequest, mask: Mask): PreparedRequest {
  const { origin, path } = request;
  if (mask.text(origin + path) !== origin + path) {
    throw new CallFailure(
      'address_refused',
      `refused the next page at ${origin}: it would carry a credential to another origin`,
    );
  }
  const headers = Object.entries(request.headers).filter(([name]) => PORTABLE_HEADER.test(name));
  return { ...request, headers: Object.fromEntries(headers) };
}
