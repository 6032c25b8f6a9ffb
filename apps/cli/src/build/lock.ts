import { setTimeout } from 'node:timers/promises';
import { OasError } from '@oas/model';
import { withParent } from './files.ts';

/** The work under a lock takes milliseconds, so one this old was left by a killed process. */
const STALE_MS = 5000;
const RETRY_MS = 50;
const PATIENCE_MS = 30_000;

/** Runs synchronous work while no other oas process holds the lock at this path. */
export async function withLock<T>(path: string, work: () => T): Promise<T> {
  const release = await acquire(withParent(path));
  try {
    return work();
  } finally {
    release();
  }
}

/** The library's own retries need the thread pool, which takes longer to start than a free lock takes to get. */
async function acquire(path: string): Promise<() => void> {
  // The library listens for signals once loaded, which would hold Ctrl-C back while a big document compiles.
  const { lockSync } = (await import('proper-lockfile')).default;
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return lockSync(path, { lockfilePath: path, realpath: false, stale: STALE_MS });
    } catch (cause) {
      if (!(cause instanceof Error && 'code' in cause && cause.code === 'ELOCKED')) throw cause;
      if (waited >= PATIENCE_MS) throw new OasError('locked', `another oas process holds ${path}`, { cause });
    }
    await setTimeout(RETRY_MS);
  }
}
