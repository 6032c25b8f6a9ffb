export { LOAD_LIMITS } from './limits.ts';
export { load } from './load.ts';
export { parseData } from './parse.ts';
export { decodeText } from './text.ts';
export type { DocumentSource, LoadedDocument, LoadOptions, ReferenceReader } from './types.ts';
