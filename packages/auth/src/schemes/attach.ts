import { AuthError } from '../error.ts';
import type { Authorization, Credential } from '../types.ts';
import { basicToken, loginOf, loginSecrets } from './login.ts';
import type { Scheme } from './scheme.ts';

/** What one scheme adds to a request. */
export interface Attachment
  extends Partial<
    Pick<Authorization, 'headers' | 'query' | 'cookies' | 'tls' | 'warnings' | 'advice' | 'sign' | 'signer'>
  > {
  secrets: readonly string[];
  /** After a 401: what to attach instead, if anything. */
  renew?: (response: Parameters<NonNullable<Authorization['renew']>>[0]) => Promise<Attachment | undefined>;
}

const NOT_IN_HEADER = /[^\t\x20-\x7e\x80-\xff]/;
const NOT_IN_COOKIE = /[^\x21-\x3a\x3c-\x7e]+/g;

/** An API key, in the place that its scheme names. */
export function attachApiKey(scheme: Scheme, { value = '' }: Credential): Attachment {
  const attachment = inItsPlace(scheme, value);
  return scheme.isActingUser ? { ...attachment, secrets: [] } : attachment;
}

function inItsPlace(scheme: Scheme, value: string): Attachment {
  const { in: place, name = '', prefix = '' } = scheme.definition;
  const key = withoutPrefix(value, prefix);
  if (place === 'query') return { query: { [name]: prefix + key }, secrets: [key] };
  if (place !== 'cookie') return inHeader(scheme, name.toLowerCase(), prefix, key);
  const escaped = (text: string): string => text.replace(NOT_IN_COOKIE, encodeURIComponent);
  return { cookies: { [name]: escaped(prefix + key) }, secrets: [key, escaped(key)] };
}

/** RFC 6750. */
export function attachBearer(scheme: Scheme, { value = '' }: Credential): Attachment {
  return inHeader(scheme, 'authorization', 'Bearer ', withoutPrefix(value, 'Bearer '));
}

/** RFC 7617. */
export function attachBasic(scheme: Scheme, credential: Credential): Attachment {
  const login = loginOf(scheme, credential);
  const token = basicToken(login);
  return { headers: { authorization: `Basic ${token}` }, secrets: [token, ...loginSecrets(login)] };
}

/** Any other HTTP scheme: its name, then the value that the user supplies. */
export function attachSupplied(scheme: Scheme, { value = '' }: Credential): Attachment {
  const prefix = `${scheme.definition.scheme} `;
  return inHeader(scheme, 'authorization', prefix, withoutPrefix(value, prefix));
}

/** A client certificate. One PEM text may hold both it and its key; with none, the connection brings its own. */
export function attachCertificate(_: Scheme, { cert, key = cert, passphrase }: Credential): Attachment {
  if (!cert || !key) return { secrets: [] };
  return { tls: { cert, key, passphrase }, secrets: passphrase ? [key, passphrase] : [key] };
}

/** People paste a credential with its prefix as often as without. */
function withoutPrefix(value: string, prefix: string): string {
  return value.slice(0, prefix.length).toLowerCase() === prefix.toLowerCase() ? value.slice(prefix.length) : value;
}

function inHeader(scheme: Scheme, header: string, prefix: string, secret: string): Attachment {
  if (!NOT_IN_HEADER.test(secret)) return { headers: { [header]: prefix + secret }, secrets: [secret] };
  const message = `the credential for ${scheme.name} holds a line break or another character that a header cannot carry`;
  throw new AuthError('invalid_credentials', message);
}
