// Each flag is one that V8 reads when it needs it, and is set only for the versions that it helps: a later one may
// not know it. Setting any flag also slows the loading of Node's own modules, so none is set at start-up.
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Stage } from '@oas/compile';

const V8_MAJOR = Number.parseInt(process.versions.v8, 10);

const MIB = 2 ** 20;

/**
 * TurboFan finishes few functions before their stage is over, and on two cores it takes its time from the build. By
 * version of V8: how it is held back, and how much memory a parsed document takes before that pays.
 */
const LESS_OPTIMISING: Record<number, { flag: string; from: number }> = {
  11: { flag: '--interrupt-budget=1000000', from: 8 * MIB },
  12: { flag: '--invocation-count-for-turbofan=25000', from: 8 * MIB },
  // Maglev, which the two before do not use, is enough.
  13: { flag: '--no-turbofan', from: 16 * MIB },
};

/** For a command that ends with its document: pass it as `onStage`. */
export function tuneForOneRun(stage: Stage): void {
  const { heapUsed, external } = process.memoryUsage();
  const held = heapUsed + external;
  const less = LESS_OPTIMISING[V8_MAJOR];
  if (stage === 'resolve' && less && held > less.from && availableParallelism() <= 2) {
    setFlagsFromString(less.flag);
  }
  // Much of what is made from here on lives to the end, so the young generation would grow to 128 MiB for no gain.
  if (stage === 'derive' && V8_MAJOR === 13 && held > 48 * MIB) setFlagsFromString('--semi-space-growth-factor=1');
}

/** After one response Node 20 starts to optimise the HTTP parser's WebAssembly, and cannot exit until it is done. */
export function leaveWasmUnoptimised(): void {
  if (V8_MAJOR === 11) setFlagsFromString('--wasm-tiering-budget=2000000000');
}
