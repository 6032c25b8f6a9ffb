import type { Authorization } from '@oas/auth';
import { overlay } from './headers.ts';
import type { PreparedRequest } from './prepare.ts';

const WINNER = 'a credential';

/** The request with its credentials, which win over any other value of their name. The original is left as it is. */
export function withCredentials(request: PreparedRequest, auth: Authorization): PreparedRequest {
  if (auth.schemes.length === 0) return request;
  const headers = { ...request.headers };
  const warnings = [...request.warnings];
  overlay(headers, auth.headers, WINNER, warnings);
  const cookies = Object.entries(auth.cookies).map(([name, value]) => `${name}=${value}`);
  if (cookies.length > 0) overlay(headers, { cookie: cookies.join('; ') }, WINNER, warnings);
  return { ...request, headers, warnings, path: withQuery(request.path, auth.query, warnings) };
}

/** The path and query with these credentials, in place of any other value of their names. */
export function withQuery(target: string, credentials: Authorization['query'], warnings: string[]): string {
  const entries = Object.entries(credentials);
  if (entries.length === 0) return target;
  const [path, ...query] = target.split('?');
  const kept = query
    .join('?')
    .split('&')
    .filter((pair) => {
      const [[name, value] = ['', '']] = new URLSearchParams(`&${pair.replaceAll('+', '%2B')}`);
      if (!Object.hasOwn(credentials, name)) return pair !== '';
      if (value !== credentials[name]) {
        warnings.push(`the value given for the query parameter ${name} lost to ${WINNER}`);
      }
      return false;
    });
  const added = entries.map(([name, value]) => `${encodeURIComponent(name)}=${encodeURIComponent(value)}`);
  return `${path}?${[...kept, ...added].join('&')}`;
}
