import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { OasError } from '@oas/core';

/** Starts the name of everything that a build keeps beside a connector while it works. */
export const WORK_MARK = '.oas-';

/** A connector's folder, and where its builds work. */
export interface Site {
  /** As the user wrote it, for messages. */
  label: string;
  folder: string;
  /** The path of a work file or folder. */
  work(name: string): string;
}

/** Work stands beside the connector, or inside it where files could not be moved in from there, as with a mount. */
export function siteAt(label: string): Site {
  const exists = existsSync(label);
  const folder = exists ? realpathSync(label) : resolve(label);
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) {
    const file = nearest === folder ? label : `${nearest}, above ${label},`;
    throw new OasError('usage', `${file} is a file`, { hint: 'name a folder' });
  }
  const inside = exists && !canMoveFromParent(folder);
  const prefix = inside ? join(folder, WORK_MARK) : join(dirname(folder), `.${basename(folder)}${WORK_MARK}`);
  return { label, folder, work: (name) => prefix + name };
}

function canMoveFromParent(folder: string): boolean {
  try {
    accessSync(dirname(folder), constants.W_OK);
    return statSync(dirname(folder)).dev === statSync(folder).dev;
  } catch {
    return false;
  }
}
