export { createAuthenticator } from './authenticator.ts';
export { AuthError } from './error.ts';
export type * from './types.ts';
