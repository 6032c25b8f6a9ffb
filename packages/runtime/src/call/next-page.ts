import type { PageLink } from '@oas/paging';
import type { PreparedRequest } from '../request/prepare.ts';

/** The request, aimed at the link that a response gave for its next page. The link stands for the path and the query. */
export function aimAtPage(request: PreparedRequest, { url, method }: PageLink): PreparedRequest {
  return { ...request, method, origin: url.origin, path: url.pathname + url.search };
}
