import type { Attachment } from '../attachment.ts';
import { AuthError } from '../error.ts';
import type { AuthPart, Chosen, Scheme } from './scheme.ts';

const NOT_IN_HEADER = /[^\t\x20-\x7e\x80-\xff]/;
const NOT_IN_COOKIE = /[^\x21-\x3a\x3c-\x7e]+/g;

/** An API key, in the place that its scheme names. */
export const apiKeyAuth: AuthPart = { kind: 'apiKey', start: () => ({ attach: attachApiKey }) };

/** A bearer token (RFC 6750). */
export const bearerAuth: AuthPart = {
  kind: 'bearer',
  start: () => ({ attach: ({ scheme, credential }) => attachBearer(scheme, credential.value) }),
};

/** Any other HTTP scheme: its name, then the value that the user supplies. */
export const httpAuth: AuthPart = { kind: 'http', start: () => ({ attach: attachSupplied }) };

function attachApiKey({ scheme, credential: { value = '' } }: Chosen): Attachment {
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

/** A token in the `Authorization` header. */
export function attachBearer(scheme: Scheme, value = ''): Attachment {
  return inHeader(scheme, 'authorization', 'Bearer ', withoutPrefix(value, 'Bearer '));
}

function attachSupplied({ scheme, credential: { value = '' } }: Chosen): Attachment {
  const prefix = `${scheme.definition.scheme} `;
  return inHeader(scheme, 'authorization', prefix, withoutPrefix(value, prefix));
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
