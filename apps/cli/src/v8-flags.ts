// Each flag is one that V8 reads when it needs it, and is set only for the versions that it helps: a later one may
// not know it. Setting any flag also slows the loading of Node's own modules, so none is set at start-up.
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Stage } from '@oas/compile';

const V8_MAJOR = Number.parseInt(process.versions.v8, 10);

/** How much heap a parsed document takes before each flag pays for itself. */
const LARGE_HEAP = { forCompiler: 12 * 2 ** 20, forCollector: 24 * 2 ** 20 };

/** For a command that ends with its document: pass it as `onStage`. It acts on Node 24, once a large one is parsed. */
export function tuneForOneRun(stage: Stage): void {
  if (stage !== 'derive' || V8_MAJOR !== 13) return;
  const { heapUsed } = process.memoryUsage();
  // Much of what is made from here on lives to the end, so the young generation would grow to 128 MiB for no gain.
  if (heapUsed > LARGE_HEAP.forCollector) setFlagsFromString('--semi-space-growth-factor=1');
  // The top compiler finishes few functions before their stage ends, and with two cores it takes its time from ours.
  if (heapUsed > LARGE_HEAP.forCompiler && availableParallelism() <= 2) setFlagsFromString('--no-turbofan');
}

/** After one response Node 20 starts to optimise the HTTP parser's WebAssembly, and cannot exit until it is done. */
export function leaveWasmUnoptimised(): void {
  if (V8_MAJOR === 11) setFlagsFromString('--wasm-tiering-budget=2000000000');
}
