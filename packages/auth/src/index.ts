export { createAuthenticator } from './authenticator.ts';
export { AuthError } from './error.ts';
export { namesActingUser } from './schemes/acting-user.ts';
export { certificateInEnvironment } from './schemes/certificate.ts';
export type * from './types.ts';
