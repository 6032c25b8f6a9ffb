import type { Store } from '@oas/store';
import type { Scheme } from '../schemes/scheme.ts';
import type { AuthOptions, Credential } from '../types.ts';
import { addressOf } from './endpoint.ts';
import { parseRecord, recordText } from './token-record.ts';

// A store cannot list its records, so each id has one record that names its logins. A login is listed before it is
// stored, and struck off after it is removed: an entry may outlive its login, but no login goes unlisted.

/** What is known of a login without its record. Users have such entries, so a change needs a new version. */
export interface ListedLogin {
  record: string;
  scheme: string;
  clientId: string;
  /** The origin of the authorization server. */
  provider?: string | undefined;
  baseUrl?: string | undefined;
}

interface LoginList {
  logins: ListedLogin[];
}

const nameOf = ({ envPrefix }: AuthOptions): string => `oauth/logins/${envPrefix}`;
const loginsIn = (text: string | undefined): ListedLogin[] => parseRecord<LoginList>(text)?.logins ?? [];

/** The origin of the authorization server that a credential is for. */
export function providerOf(scheme: Scheme, { tokenUrl }: Credential, { baseUrl }: AuthOptions): string | undefined {
  const url = addressOf(scheme, 'refresh_token', tokenUrl)?.url;
  return url !== undefined && URL.canParse(url, baseUrl) ? new URL(url, baseUrl).origin : undefined;
}

/** The stored logins of an id that are `wanted`, whatever their base URLs. */
export async function listedLogins(
  store: Store,
  options: AuthOptions,
  wanted: (login: ListedLogin) => boolean,
): Promise<ListedLogin[]> {
  const stored: ListedLogin[] = [];
  for (const login of loginsIn(await store.read(nameOf(options))).filter(wanted)) {
    if ((await store.read(login.record)) !== undefined) stored.push(login);
  }
  return stored;
}

/** Stores a login with this text in its record, or removes it if there is none. */
export function setLogin(store: Store, options: AuthOptions, login: ListedLogin, text?: string): Promise<void> {
  return store.lock(nameOf(options), async (list) => {
    const others = loginsIn(list.value).filter(({ record }) => record !== login.record);
    if (text !== undefined) {
      await list.write(recordText<LoginList>({ logins: [...others, login] }));
      return store.lock(login.record, (locked) => locked.write(text));
    }
    await store.lock(login.record, (locked) => locked.remove());
    return others.length > 0 ? list.write(recordText<LoginList>({ logins: others })) : list.remove();
  });
}
