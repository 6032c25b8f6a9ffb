import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { afterLocks } from '@oas/store';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work, then `cleanUp` however the work ends, Ctrl-C included. A signal that is listened for waits until
 * synchronous code yields, so wrap no more than what leaves something behind.
 */
export async function withCleanUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  const interrupt = (signal: (typeof SIGNALS)[number]): void =>
    afterLocks(() => {
      cleanUp();
      process.exit(128 + constants.signals[signal]);
    });
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const result = await work();
    await heedInterrupt();
    return result;
  } finally {
    cleanUp();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** Within {@link withCleanUp}, ends the run here if a signal came during the synchronous code before. */
export async function heedInterrupt(): Promise<void> {
  // Signals are read between two turns of the event loop, and the first of these may belong to the present one.
  await setImmediate();
  await setImmediate();
}
