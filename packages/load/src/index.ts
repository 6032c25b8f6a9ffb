export { decodeText } from '@oas/core';
export { LOAD_LIMITS } from './limits.ts';
export { load } from './load.ts';
export { parseData } from './parse.ts';
export type { DocumentSource, LoadedDocument, LoadOptions, ReferenceReader } from './types.ts';
