import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { OasError } from '@oas/core';
import { withParent } from './files.ts';

// A process can stall at any point, even between a check of its lock and the change that the check allowed. So each
// holder has a folder of its own, its fence, and every change is a rename into or out of that folder. The next holder
// takes the fence away, and from then on the file system itself refuses the changes of the one that stalled.

/** The work under a lock takes milliseconds, so one this old was left by a process that was killed or has stalled. */
const STALE_MS = 5000;
const RETRY_MS = 50;
const PATIENCE_MS = 30_000;

/** The ways in which the holder of a lock changes what it guards. Each throws once the lock is lost. */
export interface Lock {
  /** A new path for a file or folder that `move` will put in its place. */
  draft(): string;
  move(from: string, to: string): void;
  /** Removes a file or a folder, if it is there. */
  remove(path: string): void;
}

/** Runs synchronous work while no other oas process holds the lock at this path. */
export async function withLock<T>(path: string, work: (lock: Lock) => T): Promise<T> {
  const { isHeld, release } = await acquire(withParent(path));
  const prefix = `${basename(path)}-`;
  // The time tells apart two containers that share a folder and a process id.
  const fence = join(dirname(path), `${prefix}${process.pid}-${process.hrtime.bigint()}`);
  let lost: OasError | undefined;
  const check = (): void => {
    if (!isHeld() || !existsSync(fence)) lost ??= lostLock(path);
    if (lost) throw lost;
  };

  try {
    mkdirSync(fence);
    try {
      const lock = fencedBy(fence, check);
      for (const name of readdirSync(dirname(path))) {
        if (name.startsWith(prefix) && name !== basename(fence)) lock.remove(join(dirname(path), name));
      }
      return work(lock);
    } catch (error) {
      check();
      throw error;
    }
  } finally {
    rmSync(fence, { recursive: true, force: true });
    release();
  }
}

function fencedBy(fence: string, check: () => void): Lock {
  let drafts = 0;
  const draft = (): string => {
    check();
    return join(fence, String(drafts++));
  };
  return {
    draft,
    move(from, to) {
      const passage = draft();
      try {
        renameSync(from, passage);
      } catch (error) {
        // A config on another device cannot pass through the fence, and has only the check.
        if (codeOf(error) !== 'EXDEV') throw error;
        check();
        return renameSync(from, to);
      }
      renameSync(passage, to);
    },
    remove(path) {
      const bin = draft();
      try {
        renameSync(path, bin);
      } catch (error) {
        check();
        if (codeOf(error) !== 'ENOENT') throw error;
      }
    },
  };
}

/** The library's own retries need the thread pool, which takes longer to start than a free lock takes to get. */
async function acquire(path: string): Promise<{ isHeld(): boolean; release(): void }> {
  // The library listens for signals once loaded, which would hold Ctrl-C back while a big document compiles.
  const { lockSync } = (await import('proper-lockfile')).default;
  const stamp = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ctimeNs;
  let ours: bigint | undefined;
  // The library would release a lock that has since become another's.
  const removeLock = (lock: string): void => {
    if (ours === undefined || stamp() === ours) rmdirSync(lock);
  };
  const fs = { mkdirSync, statSync, utimesSync, rmdirSync: removeLock };
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      const release = lockSync(path, { lockfilePath: path, realpath: false, stale: STALE_MS, fs });
      ours = stamp() ?? 0n;
      return { isHeld: () => stamp() === ours, release };
    } catch (cause) {
      if (codeOf(cause) !== 'ELOCKED') throw cause;
      if (waited >= PATIENCE_MS) throw new OasError('locked', `another oas process holds ${path}`, { cause });
    }
    await setTimeout(RETRY_MS);
  }
}

function lostLock(path: string): OasError {
  return new OasError('lock_lost', `this build stalled and lost its lock ${path}, so it placed nothing more`, {
    hint: 'another build may have taken its place; run the command again if this is the one that you want',
  });
}

const codeOf = (error: unknown): unknown => error instanceof Error && 'code' in error && error.code;
