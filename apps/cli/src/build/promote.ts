import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { withParent } from './files.ts';
import type { Site } from './site.ts';

// Only our own files move, one by one, so a user's files in the folder are never touched. The journal lists
// the files that will change. While it exists the promotion is unfinished, and the backup holds their old versions.
// Callers of `promote` and `recover` hold the site's lock.

/** Makes the stage the connector's folder in one step, which needs no lock. False if the folder is there already. */
export function promoteWhole(site: Site, stage: string): boolean {
  if (existsSync(site.folder)) return false;
  try {
    renameSync(stage, site.folder);
    return true;
  } catch (error) {
    // Another build came first.
    if (existsSync(site.folder)) return false;
    throw error;
  }
}

/** Moves the staged files into the connector's folder and removes the `obsolete` ones, all or nothing. */
export function promote(site: Site, stage: string, staged: string[], obsolete: string[]): void {
  if (promoteWhole(site, stage)) return;
  const { backup, journal } = workPaths(site);
  // The user may have put a folder in the place of an old file, or a file in the place of its folder.
  const removable = obsolete.filter((name) => isFile(join(site.folder, name)));
  const changing = [...staged, ...removable];
  try {
    for (const name of changing) {
      if (existsSync(join(site.folder, name))) copyFileSync(join(site.folder, name), withParent(join(backup, name)));
    }
    writeFileSync(withParent(`${journal}.draft`), JSON.stringify(changing));
    renameSync(`${journal}.draft`, journal);
    for (const name of staged) renameSync(join(stage, name), withParent(join(site.folder, name)));
    for (const name of removable) removeFile(site, name);
    rmSync(journal);
  } finally {
    recover(site);
  }
}

/** Undoes an unfinished promotion, if there is one, and deletes the backup last. It is safe to repeat. */
export function recover(site: Site): boolean {
  const { root, backup, journal } = workPaths(site);
  // A folder that was deleted since then was meant to go.
  const unfinished = existsSync(journal) && existsSync(site.folder);
  if (unfinished) {
    const names: string[] = JSON.parse(readFileSync(journal, 'utf8'));
    for (const name of names.filter(isInnerPath)) {
      if (existsSync(join(backup, name))) copyFileSync(join(backup, name), withParent(join(site.folder, name)));
      else removeFile(site, name);
    }
    rmSync(journal);
  }
  rmSync(root, { recursive: true, force: true });
  return unfinished;
}

/** Whether a promotion has begun and not yet cleared up. */
export const hasBackup = (site: Site): boolean => existsSync(workPaths(site).root);

/** Whether a name read from a file stays inside the connector's folder. */
export const isInnerPath = (name: unknown): name is string =>
  typeof name === 'string' && name.split('/').every((step) => /^[\w.-]+$/.test(step) && !/^\.+$/.test(step));

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function workPaths(site: Site): { root: string; backup: string; journal: string } {
  const root = site.work('backup');
  return { root, backup: join(root, 'files'), journal: join(root, 'journal.json') };
}

function removeFile(site: Site, name: string): void {
  const parent = dirname(join(site.folder, name));
  rmSync(join(site.folder, name), { force: true });
  if (parent !== site.folder && existsSync(parent) && readdirSync(parent).length === 0) rmdirSync(parent);
}
