import type { TokenSend } from '../types.ts';
import { exchange, withoutQuery } from './exchange.ts';

/** What an authorization server says of itself. The URLs are absolute. */
export interface Metadata {
  issuer: string | undefined;
  tokenUrl: string;
  authorizationUrl: string | undefined;
  deviceAuthorizationUrl: string | undefined;
  scopes: unknown[];
  takesSecretInHeader: boolean;
}

/** RFC 8414 and OpenID Connect Discovery. A document gives no issuer that the metadata could be held to. */
export async function discover(send: TokenSend, url: string): Promise<Metadata> {
  const { status, fields } = await exchange(send, url, { method: 'GET', headers: {}, idempotent: true });
  const endpoint = (value: unknown): string | undefined =>
    typeof value === 'string' && URL.canParse(value, url) ? new URL(value, url).href : undefined;
  const tokenUrl = endpoint(fields.token_endpoint);
  if (status !== 200 || !tokenUrl)
    throw new Error(`${withoutQuery(url)} answered ${status} and named no token endpoint`);
  const { issuer, scopes_supported: scopes, token_endpoint_auth_methods_supported: methods } = fields;
  return {
    issuer: typeof issuer === 'string' ? issuer : undefined,
    tokenUrl,
    authorizationUrl: endpoint(fields.authorization_endpoint),
    deviceAuthorizationUrl: endpoint(fields.device_authorization_endpoint),
    scopes: Array.isArray(scopes) ? scopes : [],
    takesSecretInHeader: !Array.isArray(methods) || methods.includes('client_secret_basic'),
  };
}
