import type { Options } from 'tsup';

/** The build of a published library: ESM and declarations, with its dependencies left outside. */
export function library(entry: string[]): Options {
  return { entry, format: 'esm', target: 'node20', dts: true, clean: true, removeNodeProtocol: false };
}
