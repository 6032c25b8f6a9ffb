import type { Store } from '@oas/store';
import type { Chosen } from '../choose.ts';
import type { Reader } from '../credentials/source.ts';
import type { Scheme } from '../schemes/scheme.ts';
import type { AuthOptions, Credential } from '../types.ts';
import { addressOf } from './endpoint.ts';
import type { OAuthCredential } from './grant.ts';
import { LOGIN_ACCESS, parseRecord, storeFailure } from './token-record.ts';

/** Whether a credential holds a user's token. Set in a variable, such a token wins over a login. */
export const hasToken = ({ value, refreshToken }: Credential): boolean => Boolean(value || refreshToken);

/** The store of the credentials that come from the environment. */
export const storeOf = async ({ store, environmentStore }: AuthOptions): Promise<Store | undefined> =>
  store ?? environmentStore?.();

/**
 * The records that may hold a scheme's login, its own first. A login is for one connector, provider and base URL, so
 * that a token for production never reaches staging. One that was made where no base URL was known is for any.
 */
export function loginRecords(scheme: Scheme, { envPrefix, baseUrl }: AuthOptions): [string, ...string[]] {
  const provider = addressOf(scheme, 'refresh_token')?.url;
  const nameAt = (base?: string): string => `oauth/login/${JSON.stringify([envPrefix, scheme.name, provider, base])}`;
  return baseUrl === undefined ? [nameAt()] : [nameAt(baseUrl), nameAt()];
}

/**
 * The variables, which `read` gives, together with the stored logins of these schemes. Undefined if no login could
 * matter, since the variables hold a key or a user's token. The store is read for each call, so that a running server
 * heeds a login and a logout at once.
 */
export function addLogins(
  read: Reader,
  schemes: Scheme[],
  choose: (read: Reader) => Chosen[],
  options: AuthOptions,
): Promise<Reader> | undefined {
  if (schemes.length === 0 || !(options.store || options.environmentStore)) return undefined;
  const lacksUser = (scheme: Scheme): boolean => scheme.kind === 'oauth' && !hasToken(read(scheme));
  const chosen = choose(read);
  if (chosen.length > 0 && !chosen.some(({ scheme }) => lacksUser(scheme))) return undefined;

  const finding = schemes
    .filter(lacksUser)
    .map(async (scheme) => [scheme, await findLogin(scheme, read(scheme), options)] as const);
  return Promise.all(finding).then((found) => {
    if (!found.some(([, login]) => login)) return read;
    const logins = new Map(found);
    // Where the user may call, the application does not, though the document may list it first.
    const asUser: Reader = (scheme) => (lacksUser(scheme) ? (logins.get(scheme) ?? {}) : read(scheme));
    return choose(asUser).length > 0 ? asUser : read;
  });
}

/** The credential of a scheme's login, unless the variables, which give `set`, name another client or provider. */
async function findLogin(scheme: Scheme, set: Credential, options: AuthOptions): Promise<OAuthCredential | undefined> {
  try {
    const store = await storeOf(options);
    for (const record of loginRecords(scheme, options)) {
      const { login, refreshToken, access } = parseRecord(await store?.read(record)) ?? {};
      if (!login) continue;
      const { id, clientId, tokenUrl, tokenParams } = login;
      const provider = tokenUrl ?? addressOf(scheme, 'refresh_token')?.url;
      if ((set.clientId ?? clientId) !== clientId || (set.tokenUrl ?? provider) !== provider) continue;
      if (!refreshToken) return { value: access?.[LOGIN_ACCESS]?.token, login: { record, id } };
      const clientSecret = set.clientSecret ?? login.clientSecret;
      return { clientId, clientSecret, refreshToken, tokenUrl, tokenParams, login: { record, id } };
    }
    return undefined;
  } catch (error) {
    throw storeFailure(error, 'the stored login cannot be read');
  }
}
