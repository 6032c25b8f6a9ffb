import { copyFile, mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { defineConfig } from 'tsup';

const BUNDLES = ['runtime.js', 'runtime.d.ts', 'mcp-server.js'];

// Everything is bundled, and split by command: the CLI installs with no dependency and loads only what a run needs.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  minifyWhitespace: true,
  minifySyntax: true,
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  esbuildOptions(options) {
    options.conditions = ['@oas/source'];
    options.supported = { 'import-attributes': true };
  },
  async onSuccess() {
    const { resolve } = createRequire(import.meta.url);
    await mkdir('dist/bundles', { recursive: true });
    for (const name of BUNDLES) await copyFile(resolve(`@oas/bundles/${name}`), `dist/bundles/${name}`);
  },
});
