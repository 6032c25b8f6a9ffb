import { getOrSet } from '@oas/core';
import type { Store } from '@oas/store';
import { AuthError } from '../error.ts';
import type { Chosen, Reader, Scheme } from '../schemes/scheme.ts';
import type { AuthOptions, Credential } from '../types.ts';
import { addressOf } from './endpoint.ts';
import type { OAuthCredential } from './grant.ts';
import { listedLogins, providerOf } from './login-list.ts';
import { LOGIN_ACCESS, parseRecord, storeFailure } from './token-record.ts';
import { storeOf } from './token-store.ts';

/** Whether a credential is an OAuth client's, with no user's token. */
const lacksUser = ({ kind }: Scheme, { value, refreshToken }: Credential): boolean =>
  kind === 'oauth' && !(value || refreshToken);

/** Whether what the variables chose wins over a login, as a key or a user's token does. */
export const winsOverLogin = (chosen: Chosen[]): boolean =>
  chosen.length > 0 && !chosen.some(({ scheme, credential }) => lacksUser(scheme, credential));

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
 * The variables, together with the stored logins of these schemes. It is no promise if no login could matter, since
 * the variables hold a key or a user's token. The store is read for each call, so that a running server heeds a login
 * and a logout at once.
 */
export function addLogins(
  variables: Reader,
  schemes: Scheme[],
  choose: (read: Reader) => Chosen[],
  options: AuthOptions,
): Reader | Promise<Reader> {
  const read = remembering(variables);
  if (schemes.length === 0 || !(options.store || options.environmentStore)) return read;
  const chosen = choose(read);
  if (winsOverLogin(chosen)) return read;
  const isOpen = (scheme: Scheme): boolean => lacksUser(scheme, read(scheme));

  async function withLogins(store: Store | undefined): Promise<Reader> {
    if (!store) return read;
    const logins = new Map<Scheme, OAuthCredential>();
    for (const scheme of schemes.filter(isOpen)) {
      const login = await findLogin(store, scheme, read(scheme), options);
      if (login) logins.set(scheme, login);
    }
    // Where the user may call, the application does not, though the document may list it first.
    const asUser: Reader = (scheme) => (isOpen(scheme) ? (logins.get(scheme) ?? {}) : read(scheme));
    if (logins.size > 0) return choose(asUser).length > 0 ? asUser : read;
    for (const client of chosen) if (isOpen(client.scheme)) await refuseIfLoggedIn(store, client, schemes, options);
    return read;
  }

  return storeOf(options)
    .then(withLogins)
    .catch((error: unknown) => {
      throw storeFailure(error, 'cannot tell whether you are logged in');
    });
}

/** Reads each scheme once. Reading the environment is slow, and a call with OAuth asks several times. */
function remembering(read: Reader): Reader {
  const known = new Map<Scheme, Credential>();
  return (scheme) => getOrSet(known, scheme, () => read(scheme));
}

/** The credential of a scheme's login, unless the variables, which give `set`, name another client or provider. */
async function findLogin(
  store: Store,
  scheme: Scheme,
  set: Credential,
  options: AuthOptions,
): Promise<OAuthCredential | undefined> {
  for (const record of loginRecords(scheme, options)) {
    const { login, refreshToken, access } = parseRecord(await store.read(record)) ?? {};
    if (!login) continue;
    const { id, clientId, tokenUrl, tokenParams } = login;
    const provider = tokenUrl ?? addressOf(scheme, 'refresh_token')?.url;
    if ((set.clientId ?? clientId) !== clientId || (set.tokenUrl ?? provider) !== provider) continue;
    if (!refreshToken) return { value: access?.[LOGIN_ACCESS]?.token, login: { record, id } };
    const clientSecret = set.clientSecret ?? login.clientSecret;
    return { clientId, clientSecret, refreshToken, tokenUrl, tokenParams, login: { record, id } };
  }
  return undefined;
}

/**
 * A login needs the client's secret too, so a secret that is set does not show that the application is meant. If a user
 * logged in with this client, and that login does not fit the call, we cannot know who is to call.
 */
async function refuseIfLoggedIn(
  store: Store,
  { scheme, credential }: Chosen,
  schemes: Scheme[],
  options: AuthOptions,
): Promise<void> {
  const [login] = await listedLogins(
    store,
    options,
    (each) =>
      each.clientId === credential.clientId &&
      each.provider === providerOf(scheme, credential, options) &&
      schemes.some(({ name }) => name === each.scheme),
  );
  if (!login) return;
  const other = login.baseUrl && login.baseUrl !== options.baseUrl ? login.baseUrl : 'another token URL';
  const remedy = 'run oas login with the options of this call; or, to call as the application, oas logout';
  throw new AuthError('credentials_unavailable', `your login is for ${other}, so the call was not sent: ${remedy}`);
}
