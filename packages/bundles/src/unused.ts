import type { Plugin } from 'esbuild';

/** undici's client can speak HTTP/2 and encode a FormData. The transport asks for neither. */
const UNUSED = /[\\/]undici[\\/]lib[\\/](dispatcher[\\/]client-h2|web[\\/]fetch[\\/]body)\.js$/;

/** Leaves out modules that are imported but not needed, which drops all that they import in turn. */
export const withoutUnusedModules: Plugin = {
  name: 'without-unused-modules',
  setup(build) {
    build.onLoad({ filter: UNUSED }, () => ({ contents: 'module.exports = {};' }));
  },
};
