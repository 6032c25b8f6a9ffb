import { AuthError } from '../error.ts';
import type { AuthCall, AuthOptions, CredentialSource, Credentials } from '../types.ts';

/**
 * The credentials in code that a call uses, or undefined if it reads the environment. A `credentials` that is present
 * counts even if it is undefined: that is what a look-up gives for a tenant who is not found.
 */
export function sourceOf(options: AuthOptions, call: AuthCall = {}): CredentialSource | undefined {
  if ('credentials' in call) return call.credentials || {};
  return 'credentials' in options ? options.credentials || {} : undefined;
}

/** What a credentials function gives for a call. */
export async function ask(source: Exclude<CredentialSource, Credentials>, { action }: AuthCall): Promise<Credentials> {
  try {
    return (await source({ action })) || {};
  } catch (cause) {
    // Its message is the caller's text, and may hold a secret that we know nothing of.
    throw new AuthError('credentials_unavailable', 'the credentials function failed', { cause });
  }
}
