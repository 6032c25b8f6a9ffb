import type { Plugin } from 'esbuild';

/** undici's client can speak HTTP/2 and encode a FormData. The transport asks for neither. */
const UNUSED = /[\\/]undici[\\/]lib[\\/](dispatcher[\\/]client-h2|web[\\/]fetch[\\/]body)\.js$/;

/** Empties modules that are imported but never called, which drops all that they import in turn. */
export const withoutUnusedModules: Plugin = {
  name: 'without-unused-modules',
  setup(build) {
    build.onLoad({ filter: UNUSED }, () => ({ contents: 'module.exports = {};' }));
  },
};
