import { AuthError } from '../error.ts';
import { Recent } from '../recent.ts';
import { type Attachment, attachBearer } from '../schemes/attach.ts';
import type { Scheme } from '../schemes/scheme.ts';
import type { AuthCall, AuthOptions, Credential } from '../types.ts';
import { tokenSourceOf } from './endpoint.ts';
import { type Grant, secretsOf, TokenHolder } from './token-holder.ts';

/** Enough for every active tenant of a large process, at a few kilobytes each. */
const MAX_GRANTS = 10_000;

const NOT_YET_OBTAINED = 'token-to-be-obtained';

/** OAuth 2 and OpenID Connect: a supplied token until the API rejects it, else one that we obtain and keep. */
export function createOAuth(options: AuthOptions) {
  const holders = new Recent<TokenHolder>(MAX_GRANTS);

  function holderFor(grant: Grant): TokenHolder {
    const key = keyOf(grant);
    const known = holders.get(key);
    if (known) return known;
    const holder = new TokenHolder(grant, options.send, async (previous, next) => {
      // A caller who stores the new refresh token will present it next time.
      holders.set(keyOf({ ...grant, credential: { ...grant.credential, refreshToken: next } }), holder);
      await options.onRefreshToken?.({ scheme: grant.scheme, previous, next });
    });
    holders.set(key, holder);
    return holder;
  }

  return (
    scheme: Scheme,
    credential: Credential,
    scopes: readonly string[],
    { baseUrl = options.baseUrl, offline }: AuthCall,
  ): Attachment | Promise<Attachment> => {
    const source = tokenSourceOf(scheme.definition, credential);
    if (!source) return attachBearer(scheme, credential);
    // RFC 6749 section 6: a refresh that names no scope gets all that were granted, so one token serves every call.
    const scope = credential.scope ?? (source.grant === 'refresh_token' ? '' : [...new Set(scopes)].join(' '));
    const holder = holderFor({
      ...source,
      url: absolute(source.url, baseUrl, scheme),
      scheme: scheme.name,
      credential,
      scope,
    });

    const bearing = (value: string): Attachment => {
      const { headers, secrets } = attachBearer(scheme, { value });
      return { headers, secrets: [...secrets, ...secretsOf(credential), ...holder.secrets] };
    };
    const renewable = (token: string): Attachment => ({
      ...bearing(token),
      renew: async () => {
        holder.reject(token, token === credential.value);
        return bearing(holder.current ?? (await holder.obtain()));
      },
    });

    const token = credential.value && !holder.hasRejected(credential.value) ? credential.value : holder.current;
    if (token !== undefined) return renewable(token);
    return offline ? bearing(NOT_YET_OBTAINED) : holder.obtain().then(renewable);
  };
}

/** Everything that decides whose token it is. */
function keyOf({ url, scope, credential }: Grant): string {
  const { clientId, clientSecret, refreshToken, username, password } = credential;
  return JSON.stringify([url, scope.split(' ').sort(), clientId, clientSecret, refreshToken, username, password]);
}

function absolute(url: string, baseUrl: string | undefined, { name }: Scheme): string {
  if (URL.canParse(url)) return url;
  if (URL.canParse(url, baseUrl)) return new URL(url, baseUrl).href;
  throw new AuthError('token_request_failed', `the token URL of ${name} is relative, and there is no base URL`);
}
