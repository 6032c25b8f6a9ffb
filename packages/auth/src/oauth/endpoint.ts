import type { Credential, SecurityScheme } from '../types.ts';

/** The grants that need no browser. */
export type GrantType = 'refresh_token' | 'password' | 'client_credentials';

/** Where and how a token can be obtained. */
export interface TokenSource {
  grant: GrantType;
  /** May be relative. */
  url: string;
  /** The URL is that of the server's metadata, which names the token endpoint. */
  discover: boolean;
}

/** The flows whose URL suits a grant, the best first. Any other's will do: a server has one token endpoint. */
const FLOWS: Record<GrantType, string[]> = {
  refresh_token: ['authorizationCode', 'deviceAuthorization', 'password'],
  password: ['password'],
  client_credentials: ['clientCredentials'],
};

/** The source of tokens for this credential, if it and the scheme allow for one. */
export function tokenSourceOf(scheme: SecurityScheme, credential: Credential): TokenSource | undefined {
  const grant = grantOf(credential);
  if (!grant) return undefined;
  const { flows = {}, openIdConnectUrl, oauth2MetadataUrl } = scheme;
  const urls = [...FLOWS[grant], ...Object.keys(flows)].map(
    (name) => (grant === 'refresh_token' && flows[name]?.refreshUrl) || flows[name]?.tokenUrl,
  );
  const tokenUrl = credential.tokenUrl ?? urls.find(Boolean);
  const url = tokenUrl ?? openIdConnectUrl ?? oauth2MetadataUrl;
  return url ? { grant, url, discover: tokenUrl === undefined } : undefined;
}

function grantOf({ clientId, clientSecret, refreshToken, username, password }: Credential): GrantType | undefined {
  if (!clientId) return undefined;
  if (refreshToken) return 'refresh_token';
  if (username && password) return 'password';
  return clientSecret ? 'client_credentials' : undefined;
}
