import { mkdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Text by relative path, with `/` between folders. */
export type Files = Map<string, string>;

/** Writes files under a folder. */
export function writeFiles(folder: string, files: Iterable<[string, string]>): void {
  for (const [name, text] of files) writeFileSync(withParent(join(folder, name)), text);
}

/** The path, once its folder exists. */
export function withParent(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

/** Replaces a file in one step, so that nobody sees half of it. A link is written through, and a mode is kept. */
export function replaceFile(path: string, text: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (old && !old.isFile()) {
    writeFileSync(path, text);
    return;
  }
  const target = old ? realpathSync(path) : withParent(path);
  const draft = `${target}.${process.pid}.tmp`;
  writeFileSync(draft, text, { mode: old?.mode });
  renameSync(draft, target);
}

/** A file's bytes, or undefined when there is no such file. */
export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Error && 'code' in error && ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(String(error.code)))
      return undefined;
    throw error;
  }
}
