import { readFileSync } from 'node:fs';

type Bundle = 'runtime.js' | 'runtime-sigv4.js' | 'runtime.d.ts' | 'mcp-server.js';

/** The text of one of the files of `@oas/bundles`, which the CLI's build copies beside its own code. */
export const readBundle = (name: Bundle): string => readFileSync(new URL(`./bundles/${name}`, import.meta.url), 'utf8');
