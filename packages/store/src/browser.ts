// The entry for browsers and workerd: all of the package that needs nothing of Node.

export { openDisklessStore as openStore } from './diskless.ts';
export { StoreError } from './error.ts';
export { memoryStore } from './memory.ts';
export type * from './types.ts';
