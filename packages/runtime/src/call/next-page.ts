import type { PreparedRequest } from '../request/prepare.ts';

/** The request, aimed at the URL that a response gave for its next page. The link stands for the whole input. */
export function aimAtPage(request: PreparedRequest, url: URL): PreparedRequest {
  return { ...request, method: 'GET', body: undefined, origin: url.origin, path: url.pathname + url.search };
}
