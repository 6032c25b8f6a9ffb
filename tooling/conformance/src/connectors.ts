import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modularRuntime } from '@oas/bundles/modular';
import { signingRuntimeModule } from '@oas/bundles/modules';
import { connectorFiles } from '@oas/codegen';
import type { Manifest } from '@oas/model';
import { neededParts } from '@oas/runtime';

/** A thousand copies of the runtime would take minutes to load or check, so the connectors share one. */
const SHARED = "export * from '../runtime.js';\n";

/** The files of a modular connector that finds its runtime in the folder above. */
export function connectorOf(manifest: Manifest): Map<string, string> {
  const modular = { files: new Map(), parts: neededParts };
  return connectorFiles({ manifest, bundles: { runtime: SHARED, runtimeTypes: SHARED, modular } });
}

/** Generates a connector, once for each distinct manifest, and gives its folder. */
export type Connectors = (manifest: Manifest) => string;

/** Connectors in `root` whose `index.js` can be imported, on the runtime as it is bundled from the sources. */
export async function runnableConnectors(root: string): Promise<Connectors> {
  const generate = connectorsIn(root, ['index.js', 'manifest.json', 'runtime.js']);
  writeFileSync(join(root, 'runtime.js'), await signingRuntimeModule());
  return generate;
}

/** The same for `actions.js`. */
export async function modularConnectors(root: string): Promise<Connectors> {
  const shared = join(root, 'runtime');
  const link = (folder: string): void => symlinkSync(shared, join(folder, 'runtime'), 'junction');
  const generate = connectorsIn(root, ['actions.js', 'package.json'], link);
  mkdirSync(shared);
  for (const [name, text] of await modularRuntime()) writeFileSync(join(shared, name), text);
  return generate;
}

/** Connectors in `root`, with only the files in `wanted`. The caller puts the runtime or its declarations there. */
export function connectorsIn(root: string, wanted: readonly string[], finish?: (folder: string) => void): Connectors {
  const folders = new Map<string, string>();
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  return (manifest) => {
    const key = JSON.stringify(manifest);
    const known = folders.get(key);
    if (known) return known;
    const folder = join(root, String(folders.size));
    folders.set(key, folder);
    mkdirSync(folder);
    for (const [name, text] of connectorOf(manifest)) {
      if (wanted.includes(name)) writeFileSync(join(folder, name), text);
    }
    finish?.(folder);
    return folder;
  };
}
