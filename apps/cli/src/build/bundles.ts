import { readFileSync } from 'node:fs';

type Bundle = 'runtime.js' | 'runtime-sigv4.js' | 'runtime.d.ts' | 'mcp-server.js';

/** Where one of the files of `@oas/bundles` is: the CLI's build copies them beside its own code. */
export const bundleUrl = (name: Bundle): URL => new URL(`./bundles/${name}`, import.meta.url);

/** The text of one of them. */
export const readBundle = (name: Bundle): string => readFileSync(bundleUrl(name), 'utf8');
