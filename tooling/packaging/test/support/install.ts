import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@oas/testkit';
import { inject } from 'vitest';
import { run } from './workspace.ts';

export const NPM_INSTALL = ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund'];

/** A new project with this package installed from its tarball. The scope is unpublished, so its siblings come from theirs. */
export async function projectWith(name) {
  const overrides = Object.fromEntries(Object.entries(inject('tarballs')).map(([key, path]) => [key, `file:${path}`]));
  const cwd = scratchFolder({
    'package.json': { type: 'module', dependencies: { [name]: overrides[name] }, overrides },
  });
  await run(cwd, NPM_INSTALL);
  return { cwd, installed: join(cwd, 'node_modules', name) };
}

/** The first code block of a package's README. */
export function firstExample(folder) {
  const [, language, code] = /^```(\w+)\n(.*?)^```/ms.exec(readFileSync(join(folder, 'README.md'), 'utf8'));
  return { language, code };
}
