import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { signingRuntimeModule } from '@oas/bundles';
import { toJsonResult } from '@oas/runtime';
import { connectorsIn } from '../connectors.ts';
import type { Leg } from './leg.ts';

/** Node itself loads the connectors, as it would for a user. An `import()` would go through vitest's transforms. */
const load = createRequire(import.meta.url);

/** Calls the methods of a connector generated in `root`, on the bundled runtime. */
export async function generatedClientLeg(root: string): Promise<Leg> {
  await writeFile(join(root, 'runtime.js'), await signingRuntimeModule());
  const generate = connectorsIn(root, ['index.js', 'manifest.json', 'runtime.js']);
  return async (manifest, options) => {
    const { createClient, validateWebhook } = load(join(generate(manifest), 'index.js'));
    const client = createClient(options);
    return {
      call: async ({ methodName }, input, callOptions) => toJsonResult(await client[methodName](input, callOptions)),
      validateWebhook,
      close: client.$close,
    };
  };
}
