import { AuthError } from '../error.ts';
import type { Scheme } from '../schemes/scheme.ts';
import type { Credential } from '../types.ts';

/** The grants that need no browser. */
export type GrantType = 'refresh_token' | 'password' | 'client_credentials';

/** Where an authorization server is. */
export interface ServerAddress {
  /** May be relative. */
  url: string;
  /** The URL is that of the server's metadata, which names the token endpoint. */
  discover: boolean;
}

/** Where and how a token can be obtained. */
export interface TokenSource extends ServerAddress {
  grant: GrantType;
}

/** The flows whose URL suits a grant, the best first. Any other's will do: a server has one token endpoint. */
const FLOWS: Record<GrantType, string[]> = {
  refresh_token: ['authorizationCode', 'deviceAuthorization', 'password'],
  password: ['password'],
  client_credentials: ['clientCredentials'],
};

/** The parts of a credential that say which user is calling. */
const USER_PARTS = ['value', 'refreshToken', 'username', 'password'] as const;

/** The source of tokens for this credential, if it and the scheme allow for one. */
export function tokenSourceOf(scheme: Scheme, credential: Credential): TokenSource | undefined {
  const grant = grantOf(scheme, credential);
  const address = grant && addressOf(scheme, grant, credential.tokenUrl);
  return address && { grant, ...address };
}

/** The token endpoint for a grant: the one given, else the document's, else one that is to be discovered. */
export function addressOf({ definition }: Scheme, grant: GrantType, given?: string): ServerAddress | undefined {
  const { flows = {}, openIdConnectUrl, oauth2MetadataUrl } = definition;
  const urls = [...FLOWS[grant], ...Object.keys(flows)].map(
    (name) => (grant === 'refresh_token' && flows[name]?.refreshUrl) || flows[name]?.tokenUrl,
  );
  const tokenUrl = given ?? urls.find(Boolean);
  const url = tokenUrl ?? openIdConnectUrl ?? oauth2MetadataUrl;
  return url ? { url, discover: tokenUrl === undefined } : undefined;
}

function grantOf(scheme: Scheme, credential: Credential): GrantType | undefined {
  const { clientId, refreshToken, username, password } = credential;
  if (!clientId) return undefined;
  if (refreshToken) return 'refresh_token';
  if (username && password) return 'password';
  return provesClient(credential) && !isForUser(scheme, credential) ? 'client_credentials' : undefined;
}

/** RFC 7521: an assertion stands in for the client's secret. */
const provesClient = ({ clientSecret, tokenParams }: Credential): boolean =>
  Boolean(clientSecret) || (typeof tokenParams === 'string' && /(^|&)(client_)?assertion=/.test(tokenParams));

/**
 * Whether the application's own token would be somebody else's than the caller meant. A part that is named but empty
 * counts: it is what a look-up gives for a user who is not found.
 */
const isForUser = ({ apiHasUsers }: Scheme, credential: Credential): boolean =>
  apiHasUsers === true && USER_PARTS.some((part) => part in credential);

/** What a credential lacks for a token to be obtained: each entry is needed, and any one of its parts will do. */
export function missingParts(scheme: Scheme, credential: Credential): (keyof Credential)[][] {
  const { clientId, refreshToken, username, password, tokenUrl } = credential;
  const missing: (keyof Credential)[][] = clientId ? [] : [['clientId']];
  if (!refreshToken && !(username && password)) {
    if (username || password) missing.push([username ? 'password' : 'username']);
    else if (isForUser(scheme, credential)) missing.push(['refreshToken']);
    else if (!provesClient(credential)) missing.push(['clientSecret', 'refreshToken']);
  }
  return addressOf(scheme, 'refresh_token', tokenUrl) ? missing : [...missing, ['tokenUrl']];
}

/** A URL of a scheme, resolved against the base URL. The error does not repeat it, since it may hold a secret. */
export function absolute(url: string, baseUrl: string | undefined, { name }: Scheme): string {
  if (!URL.canParse(url, baseUrl)) {
    throw new AuthError('token_request_failed', `an OAuth URL of ${name} is relative, and there is no base URL`);
  }
  const { href, protocol } = new URL(url, baseUrl);
  if (protocol === 'http:' || protocol === 'https:') return href;
  throw new AuthError('token_request_failed', `an OAuth URL of ${name} does not start with https:// or http://`);
}
