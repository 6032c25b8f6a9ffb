import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Whether a system call failed with one of these codes. */
export const failedWith = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Error && 'code' in error && codes.includes(String(error.code));

/** A handler for a rejection that lets these codes pass, and throws any other. */
export const unless =
  (...codes: string[]) =>
  (error: unknown): undefined => {
    if (!failedWith(error, ...codes)) throw error;
  };

/** The text of a small file. It may be asked for on every call, and the thread pool would cost more than the read. */
export function readIfPresent(path: string): string | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false }) && readFileSync(path, 'utf8');
  } catch (error) {
    // A folder that is there and cannot be entered is not empty. One in a home that is closed to us is not ours.
    return existsSync(dirname(path)) ? unless('ENOENT', 'ENOTDIR')(error) : undefined;
  }
}

/** Makes a folder, and those above it, for this user alone. Unlike a recursive `mkdir`, it puts each on disk. */
export async function makeFolder(path: string): Promise<void> {
  const parent = dirname(path);
  if (existsSync(path) || parent === path) return;
  await makeFolder(parent);
  await mkdir(path, 0o700).catch(unless('EEXIST'));
  await flushFolder(parent);
}

/** Puts a folder's list of names on disk, without which a rename may not outlive a power cut. */
export async function flushFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and journals its renames.
  if (process.platform === 'win32') return;
  const folder = await open(path);
  // Some network file systems have nothing to flush, and say so.
  await folder
    .sync()
    .catch(unless('EINVAL', 'ENOTSUP'))
    .finally(() => folder.close());
}
