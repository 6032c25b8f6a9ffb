import { environment, hasFileSystem } from '@oas/core';
import type { Store } from '@oas/store';
import { memoryStore, openStore } from '@oas/store/browser';
import type { AuthOptions, EnvironmentStore } from '../types.ts';

/** A call that has waited this long for a lock has timed out, or soon will. */
const LONGEST_WAIT = 60_000;

/** An authenticator and a login that are given the same options have one store, even if it is in memory. */
const opened = new WeakMap<EnvironmentStore, Promise<Store>>();

/** The store of the credentials that come from the environment. */
export async function storeOf({ store, environmentStore, onRefreshToken }: AuthOptions): Promise<Store | undefined> {
  if (store || !environmentStore) return store;
  const opening = opened.get(environmentStore) ?? open(environmentStore, onRefreshToken !== undefined);
  opened.set(environmentStore, opening);
  return opening;
}

async function open({ env, timeout }: EnvironmentStore, callerKeepsTokens: boolean): Promise<Store> {
  const variables = { ...environment(), ...env };
  if (!hasFileSystem()) return callerKeepsTokens ? memoryStore() : openStore(variables);
  const onDisk = await import('@oas/store');
  return onDisk.openStore(variables, { patience: Math.min(timeout || LONGEST_WAIT, LONGEST_WAIT) });
}
