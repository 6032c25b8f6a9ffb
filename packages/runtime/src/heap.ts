import { getHeapStatistics } from 'node:v8';

/** A dense body takes twenty times its size once it is parsed. This many values fit each 128 MiB of heap. */
const VALUES_PER_STEP = 2_000_000;
const STEP_BYTES = 128 * 2 ** 20;

/** How many values a body may hold, so that reading it does not exhaust the heap of this process. */
export const valuesThatFit = (): number =>
  VALUES_PER_STEP * Math.max(1, Math.floor(getHeapStatistics().heap_size_limit / STEP_BYTES));
