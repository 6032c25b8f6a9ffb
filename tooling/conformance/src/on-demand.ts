import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Installs packages that are too large for the workspace into `folder`, unless these very versions are there. */
export function installOnDemand(folder: string, dependencies: Record<string, string>, flags: string[] = []): void {
  const wanted = JSON.stringify({ dependencies });
  // Written last, so that an install that broke off is done again.
  const receipt = join(folder, 'installed.json');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), wanted);
  const command = ['npm install --no-audit --no-fund --loglevel=error', ...flags].join(' ');
  execSync(command, { cwd: folder, stdio: 'inherit' });
  writeFileSync(receipt, wanted);
}
