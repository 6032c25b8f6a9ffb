import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { published, run } from './workspace.ts';

/** Packs each package once for all the tests. Only pnpm replaces `workspace:` ranges and adds the root's licence. */
export default async function pack(project) {
  const destination = mkdtempSync(join(tmpdir(), 'oas-tarballs-'));
  const tarballs = {};
  for (const { name, folder } of published) {
    tarballs[name] = join(destination, `${name.replace('@oas/', '')}.tgz`);
    await run(folder, ['pnpm', 'pack', '--out', tarballs[name]]);
  }
  project.provide('tarballs', tarballs);
  return () => rmSync(destination, { recursive: true });
}
