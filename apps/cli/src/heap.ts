import { setFlagsFromString } from 'node:v8';

/** Below this much heap, the young generation stays small by itself. */
const LARGE_HEAP = 24 * 2 ** 20;

/**
 * Stops V8's young generation from growing, once a large document has been parsed into it. Nearly all that a
 * compilation makes lives to its end, so Node 24 would grow it to 128 MiB for no gain in speed. The flag is read each
 * time that it could grow. Earlier Nodes stop at a quarter of that, and later ones may not know the flag.
 */
export function capYoungGeneration(): void {
  if (process.versions.v8.startsWith('13.') && process.memoryUsage().heapUsed > LARGE_HEAP) {
    setFlagsFromString('--semi-space-growth-factor=1');
  }
}
