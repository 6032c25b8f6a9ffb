import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signingRuntimeModule } from '@oas/bundles/modules';
import { connectorFiles } from '@oas/codegen';
import type { Manifest } from '@oas/model';

/** A thousand copies of the runtime would take minutes to load or check, so the connectors share one. */
const SHARED = "export * from '../runtime.js';\n";

/** The files of a connector that finds its runtime in the folder above. */
export const connectorOf = (manifest: Manifest): Map<string, string> =>
  connectorFiles({ manifest, bundles: { runtime: SHARED, runtimeTypes: SHARED } });

/** Generates a connector, once for each distinct manifest, and gives its folder. */
export type Connectors = (manifest: Manifest) => string;

/** Connectors in `root` that can be imported, on the runtime as it is bundled from the sources. */
export async function runnableConnectors(root: string): Promise<Connectors> {
  writeFileSync(join(root, 'runtime.js'), await signingRuntimeModule());
  return connectorsIn(root, ['index.js', 'manifest.json', 'runtime.js']);
}

/** Connectors in `root`, with only the files in `wanted`. The caller puts the runtime or its declarations there. */
export function connectorsIn(root: string, wanted: readonly string[]): Connectors {
  const folders = new Map<string, string>();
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
    return folder;
  };
}
