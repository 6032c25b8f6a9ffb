import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work, then `cleanUp` however the work ends, Ctrl-C included. A signal that is listened for waits until
 * synchronous code yields, so wrap no more than what leaves something behind.
 */
export async function withCleanUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  const interrupt = (signal: (typeof SIGNALS)[number]): void => {
    cleanUp();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work();
  } finally {
    cleanUp();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
