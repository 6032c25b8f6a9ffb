import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Site } from './site.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs work in a new folder, which is gone afterwards however the work ends, Ctrl-C included. */
export async function withStage<T>(site: Site, work: (stage: string) => Promise<T>): Promise<T> {
  const stage = site.work(`stage-${process.pid}`);
  const remove = (): void => rmSync(stage, { recursive: true, force: true });
  const interrupt = (signal: (typeof SIGNALS)[number]): void => {
    remove();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    remove();
    mkdirSync(stage, { recursive: true });
    return await work(stage);
  } finally {
    remove();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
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
