import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withCleanUp } from '../terminal/interrupt.ts';
import type { Site } from './site.ts';

/** Runs work in a new folder, which is gone afterwards however the work ends, Ctrl-C included. */
export function withStage<T>(site: Site, work: (stage: string) => Promise<T>): Promise<T> {
  const stage = site.work(`stage-${process.pid}`);
  const remove = (): void => rmSync(stage, { recursive: true, force: true });
  return withCleanUp(remove, () => {
    remove();
    mkdirSync(stage, { recursive: true });
    return work(stage);
  });
}

/** Removes the stages of builds that were killed. */
export function removeDeadStages(site: Site): void {
  const prefix = site.work('stage-');
  if (!existsSync(dirname(prefix))) return;
  for (const name of readdirSync(dirname(prefix))) {
    const pid = name.startsWith(basename(prefix)) && Number(name.slice(basename(prefix).length));
    if (pid && !isRunning(pid)) rmSync(join(dirname(prefix), name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}
