/** A dense body takes twenty times its size once it is parsed. This many values fit each 128 MiB of heap. */
const VALUES_PER_STEP = 2_000_000;
const STEP_BYTES = 128 * 2 ** 20;

/** How many values a body may hold, so that reading it does not exhaust the heap. One step, where its size is not told. */
export function valuesThatFit(): number {
  const heap = globalThis.process?.getBuiltinModule?.('node:v8')?.getHeapStatistics().heap_size_limit ?? 0;
  return VALUES_PER_STEP * Math.max(1, Math.floor(heap / STEP_BYTES));
}
