import { toBase64 } from '@oas/core';
import { AuthError } from '../error.ts';
import type { Credential } from '../types.ts';
import type { AuthPart, Scheme } from './scheme.ts';

/** A user name and a password. */
export interface Login {
  username: string;
  password: string;
}

/** Many APIs take a key as the user name, with a filler for the password. People's names are shorter. */
const KEY_AS_USER_NAME = /^[^@]{20,}$/;

/** Basic authentication (RFC 7617). */
export const basicAuth: AuthPart = {
  kind: 'basic',
  isComplete: hasLogin,
  start: () => ({
    attach({ scheme, credential }) {
      const login = loginOf(scheme, credential);
      const token = basicToken(login);
      return { headers: { authorization: `Basic ${token}` }, secrets: [token, ...loginSecrets(login)] };
    },
  }),
};

/** Whether a credential holds a login. Either half may be empty. */
export function hasLogin({ value, username, password }: Credential): boolean {
  return Boolean(value || username || password);
}

/** The login in a credential, whether given in two parts or as `user:password`. */
export function loginOf({ name, definition }: Scheme, { value, username = '', password = '' }: Credential): Login {
  if (value === undefined) {
    if (!username.includes(':')) return { username, password };
    throw new AuthError('invalid_credentials', `the user name for ${name} may not hold a colon`);
  }
  const colon = value.indexOf(':');
  if (colon >= 0) return { username: value.slice(0, colon), password: value.slice(colon + 1) };
  const source = definition.env?.value?.join(' or ') || 'its credential';
  throw new AuthError(
    'invalid_credentials',
    `${name} needs user:password in ${source}, with the colon even if no password follows`,
  );
}

/** The parts of a login that must not be shown. */
export function loginSecrets({ username, password }: Login): string[] {
  const isKey = password === '' || KEY_AS_USER_NAME.test(username);
  // Masking the usual filler, `X`, would spoil a result and hide nothing.
  const isFiller = isKey && password.length === 1;
  return [`${username}:${password}`, isFiller ? '' : password, isKey ? username : ''].filter(Boolean);
}

/** RFC 7617: the login as base64 of UTF-8. */
export const basicToken = ({ username, password }: Login): string => toBase64(`${username}:${password}`);
