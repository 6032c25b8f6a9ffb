import type { AuthOptions } from '@oas/auth';
import { environment, OasError } from '@oas/core';
import type { Store } from '@oas/store';
import type { ClientOptions } from './options.ts';

/** A call that has waited this long for a lock has timed out, or soon will. */
const LONGEST_WAIT = 60_000;

/** Where a client keeps its tokens. The store's code is not loaded until a token is looked for. */
export function tokenStores(
  { store, env }: ClientOptions,
  envPrefix: string | undefined,
  timeout: number,
): Pick<AuthOptions, 'store' | 'environmentStore'> {
  if (store) {
    if (typeof store.lock === 'function') return { store };
    throw new OasError('usage', 'store must have the methods read and lock, as those of @oas/store do');
  }
  // With no id, nothing comes from the environment.
  if (envPrefix === undefined) return {};
  let opened: Promise<Store> | undefined;
  const patience = Math.min(timeout || LONGEST_WAIT, LONGEST_WAIT);
  return {
    environmentStore() {
      opened ??= import('@oas/store').then(({ openStore }) => openStore({ ...environment(), ...env }, { patience }));
      return opened;
    },
  };
}
