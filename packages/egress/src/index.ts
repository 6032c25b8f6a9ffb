export type { EgressErrorCode } from '@oas/core';
export { EgressError } from './error.ts';
export { type FinalResponse, followRedirects, type RedirectOptions } from './redirects.ts';
export { forAnotherOrigin } from './secrets/other-origin.ts';
export { allSpellings, plainSpellings, type Span, spellingFinder } from './secrets/spellings.ts';
export { createTransport } from './transport.ts';
export type * from './types.ts';
