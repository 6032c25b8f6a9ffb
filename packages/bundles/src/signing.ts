import { existsSync } from 'node:fs';
import type { Plugin } from 'esbuild';

const SIGNATURE_MODULE = /[\\/]auth[\\/]src[\\/]sigv4[\\/]signature\.ts$/;

const REFUSAL = 'this runtime.js cannot sign for AWS: use that of a connector generated from the same manifest';

/** Leaves out the library that signs for AWS. Only another connector's manifest can then ask for it. */
export const withoutSigning: Plugin = {
  name: 'without-signing',
  setup(build) {
    build.onLoad({ filter: SIGNATURE_MODULE }, () => ({
      contents: `export function signedHeaders() { throw new Error(${JSON.stringify(REFUSAL)}); }`,
    }));
  },
};

/** Takes the signing library's helpers from their build for browsers, which runs on Node too and is a tenth of the size. */
export const portableSigning: Plugin = {
  name: 'portable-signing',
  setup(build) {
    build.onLoad({ filter: /@smithy[\\/]core[\\/]dist-es[\\/]submodules[\\/][\w-]+[\\/]index\.js$/ }, ({ path }) =>
      existsSync(path.replace(/js$/, 'browser.js')) ? { contents: "export * from './index.browser.js';" } : undefined,
    );
  },
};
