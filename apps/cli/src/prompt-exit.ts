import { setFlagsFromString } from 'node:v8';

/**
 * After one response Node 20 starts to optimise the HTTP parser's WebAssembly, and cannot exit until it is done. Later
 * versions do not wait, and may not know the flag.
 */
export function leaveWasmUnoptimised(): void {
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--wasm-tiering-budget=2000000000');
}
