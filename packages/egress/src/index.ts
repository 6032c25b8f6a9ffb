export { EgressError, type EgressErrorCode } from './error.ts';
export { type FinalResponse, followRedirects, type RedirectOptions } from './redirects.ts';
export { createTransport } from './transport.ts';
export type * from './types.ts';
