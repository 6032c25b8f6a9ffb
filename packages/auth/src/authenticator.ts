import { createAuthorizer } from './authorizer.ts';
import { AUTH_PARTS } from './parts.ts';
import type { Authenticator, AuthOptions, AuthPlan } from './types.ts';
import { unusedCredentials } from './unused.ts';

/** Makes the authenticator for one API, with every kind of scheme. */
export const createAuthenticator = (plan: AuthPlan, options: AuthOptions = {}): Authenticator => ({
  ...createAuthorizer(plan, options, AUTH_PARTS),
  warnings: (operations) => unusedCredentials(plan, options, operations),
});
