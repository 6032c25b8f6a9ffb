// Swagger UI is copied, and is no dependency: installing its package reports to a third party.
import { copyFile, cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const VIEWER = ['swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt', 'swagger-ui.css', 'LICENSE', 'NOTICE'];

/** Puts the files of `/docs` where the host looks for them: in `docs`, in the folder that holds its built code. */
export async function copyDocs(dist: string): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  await cp(new URL('../docs-page', import.meta.url), join(dist, 'docs'), { recursive: true });
  for (const name of VIEWER) await copyFile(resolve(`swagger-ui-dist/${name}`), join(dist, 'docs', name));
}
