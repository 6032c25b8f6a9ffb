import { StoreError } from './error.ts';
import { memoryStore } from './memory.ts';
import type { Store } from './types.ts';

/**
 * The store that `OAS_STORE` describes, where there is no file system. Unless it says `memory`, the store is empty and
 * cannot be written, so that nobody takes a record for kept.
 */
export function openDisklessStore(env: { readonly OAS_STORE?: string | undefined } = {}): Store {
  if (env.OAS_STORE?.trim() === 'memory') return memoryStore();
  return {
    read: async () => undefined,
    lock: () => Promise.reject(new StoreError('no_file_system', 'there is no file system for a store')),
  };
}
