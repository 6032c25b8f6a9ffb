import { readFileSync } from 'node:fs';

/** One of the files of `@oas/bundles`, which the CLI's build copies beside its own code. */
export function readBundle(name: 'runtime.js' | 'runtime.d.ts' | 'mcp-server.js'): string {
  return readFileSync(new URL(`./bundles/${name}`, import.meta.url), 'utf8');
}
