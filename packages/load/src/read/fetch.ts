import { unescape as percentDecode } from 'node:querystring';
import { OasError, optionLabel, secretsInHeaders } from '@oas/core';
import { createTransport, EgressError, followRedirects, type HttpRequest } from '@oas/egress';
import { LOAD_LIMITS, limitError } from '../limits.ts';
import type { LoadOptions } from '../types.ts';
import { publicUrl } from './locations.ts';

/** How one file is fetched. */
export interface FetchOptions {
  /** They go to the URL's own origin only. */
  headers: Readonly<Record<string, string>>;
  /** Origins that may be private. */
  trustedOrigins: readonly string[];
  tls: LoadOptions['tls'];
  optionLabels: LoadOptions['optionLabels'];
  /** The URL is on the document's own origin, which alone is shown the client certificate. */
  atHome: boolean;
  timeout: number;
  limit: 'bytes' | 'remoteBytes';
  /** Refuses a redirect to another origin. */
  sameOrigin?: boolean;
}

const DEFAULT_HEADERS = {
  accept: 'application/json, application/yaml;q=0.9, */*;q=0.8',
  'accept-encoding': 'gzip, deflate, br',
  'user-agent': 'oas',
};

/** Fetches a file through the address guard. The URL returned is the one reached after redirects. */
export async function fetchFile(url: URL, options: FetchOptions): Promise<{ url: URL; bytes: Uint8Array }> {
  const name = publicUrl(url);
  const transport = createTransport({
    trustedOrigins: options.trustedOrigins,
    optionLabels: options.optionLabels,
    remedy: 'give that URL yourself (as a library, with allowPrivate), or add its host to OAS_ALLOWED_HOSTS',
  });
  const send = (request: HttpRequest & { stream?: false }) =>
    options.sameOrigin && request.origin !== url.origin
      ? Promise.reject(new EgressError('address_refused', `it redirects to another origin, ${request.origin}`))
      : transport.send(request);
  try {
    const first = {
      method: 'GET',
      origin: url.origin,
      path: url.pathname + url.search,
      headers: { ...DEFAULT_HEADERS, ...lowerCased(options.headers) },
      tls: options.atHome ? options.tls : { ca: options.tls?.ca },
      timeout: options.timeout,
      maxBytes: LOAD_LIMITS[options.limit],
    };
    const response = await followRedirects(send, first, { secrets: secretsInHeaders(options.headers) });
    if (response.status < 200 || response.status > 299) throw statusError(response.status, name, options);
    return { url: new URL(response.url), bytes: response.body };
  } catch (error) {
    if (!(error instanceof EgressError)) throw error;
    if (error.code === 'response_too_large') throw limitError(options.limit, name);
    throw new OasError(error.code, `cannot fetch ${name}: ${error.message}`, { cause: error });
  } finally {
    await transport.close();
  }
}

/** The header that a URL's user info stands for. */
export function userInfoHeader({ username, password }: URL): Record<string, string> {
  if (username === '' && password === '') return {};
  return { authorization: `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}` };
}

function lowerCased(headers: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

function statusError(status: number, name: string, { optionLabels }: FetchOptions): OasError {
  const remedy = `pass credentials with ${optionLabel('documentHeaders', optionLabels)}`;
  return new OasError('http_status', `cannot fetch ${name}: the server answered HTTP ${status}`, {
    hint: status === 401 || status === 403 ? remedy : undefined,
  });
}
