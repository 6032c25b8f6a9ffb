// Each flag is one that V8 reads when it needs it, and is set only for the versions that it helps: a later one may
// not know it. Setting any flag also slows the loading of Node's own modules, so none is set at start-up.
import { setFlagsFromString } from 'node:v8';

const V8_MAJOR = Number.parseInt(process.versions.v8, 10);

/** Below this much heap, the young generation stays small by itself. */
const LARGE_HEAP = 24 * 2 ** 20;

/**
 * Stops the young generation from growing, once a large document has been parsed into it. Much of what a build makes
 * lives to its end, so Node 24 would grow it to 128 MiB for no gain in speed.
 */
export function capYoungGeneration(): void {
  if (V8_MAJOR === 13 && process.memoryUsage().heapUsed > LARGE_HEAP) {
    setFlagsFromString('--semi-space-growth-factor=1');
  }
}

/** After one response Node 20 starts to optimise the HTTP parser's WebAssembly, and cannot exit until it is done. */
export function leaveWasmUnoptimised(): void {
  if (V8_MAJOR === 11) setFlagsFromString('--wasm-tiering-budget=2000000000');
}
