import { AuthError } from '../error.ts';
import type { AccessToken } from './grant.ts';

const FORMAT_VERSION = 1;

/** What a login was made with, and so what its refresh token is to be used with. */
export interface LoginClient {
  /** Tells this login from an earlier or later one. */
  id: string;
  clientId: string;
  clientSecret?: string | undefined;
  tokenUrl?: string | undefined;
  tokenParams?: string | undefined;
}

/** What is stored of one grant. Users have such records, so a change needs a new version and a migration. */
export interface TokenRecord {
  /** The latest. */
  refreshToken?: string | undefined;
  /** By what they were asked for. */
  access: Record<string, AccessToken>;
  login?: LoginClient | undefined;
}

/** A login has one access token, for all the scopes that the user granted. */
export const LOGIN_ACCESS = 'login';

export const recordText = <Shape extends object = TokenRecord>(record: NoInfer<Shape>): string =>
  JSON.stringify({ format_version: FORMAT_VERSION, ...record });

/** The record in a store's text, if there is any. */
export function parseRecord<Shape extends object = TokenRecord>(text: string | undefined): NoInfer<Shape> | undefined {
  if (text === undefined) return undefined;
  const record: Shape & { format_version?: unknown } = JSON.parse(text);
  if (record.format_version === FORMAT_VERSION) return record;
  throw new AuthError('credentials_unavailable', 'the stored tokens are in another format: upgrade oas to read them');
}

/** The error for anything thrown while a store was in use. */
export function storeFailure(cause: unknown, consequence: string): AuthError {
  if (cause instanceof AuthError) return cause;
  // The message of a caller's own store may hold a secret. The name is tested because a connector has its own copy of ours.
  const reason = cause instanceof Error && cause.name === 'StoreError' ? cause.message : 'the store failed';
  return new AuthError('credentials_unavailable', `${consequence}: ${reason}`, { cause });
}
