import { OasError } from '@oas/model';
import type Lockfile from 'proper-lockfile';
import { withParent } from './files.ts';

/** The work under a lock takes milliseconds, so one this old was left by a killed process. */
const STALE_MS = 5000;
const RETRY_MS = 50;
const PATIENCE_MS = 30_000;

/** The library listens for signals once loaded, which would hold Ctrl-C back while a big document compiles. */
export const loadLocking = async (): Promise<typeof Lockfile> => (await import('proper-lockfile')).default;

/** Runs synchronous work while no other oas process holds the lock at this path. */
export async function withLock<T>(path: string, work: () => T): Promise<T> {
  const lockfile = await loadLocking();
  const release = await lockfile
    .lock(withParent(path), {
      lockfilePath: path,
      realpath: false,
      stale: STALE_MS,
      retries: { retries: PATIENCE_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
    })
    .catch((cause: NodeJS.ErrnoException) => {
      throw cause.code === 'ELOCKED' ? new OasError('locked', `another oas process holds ${path}`, { cause }) : cause;
    });
  try {
    return work();
  } finally {
    await release();
  }
}
