import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { messageOf, OasError, type RequestExample } from '@oas/model';
import type { GateTask } from './gate-thread.ts';

/** The document's examples, sorted by whether the staged connector can send them. */
export interface Vetted {
  sound: RequestExample[];
  /** Why each of the others is left out. */
  notes: string[];
}

/**
 * Takes the staged client through the gate, on a thread of its own, and does other work `meanwhile`.
 * The thread's heap, which holds a second copy of the manifest, is gone afterwards.
 */
export async function runGate(stage: string, given: RequestExample[], meanwhile: () => void): Promise<Vetted> {
  const examples = given.map(({ action, name, input, contentType }) => ({ action, name, input, contentType }));
  const workerData: GateTask = { stage, examples };
  const thread = new Worker(new URL('./gate-thread.js', import.meta.url), {
    workerData,
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  try {
    meanwhile();
    const [faults]: (string | undefined)[][] = await once(thread, 'message').catch(failGate);
    return {
      sound: examples.filter((_, index) => faults?.[index] === undefined),
      notes: examples.flatMap(({ name, action }, index) =>
        faults?.[index] === undefined
          ? []
          : `Example "${name}" of ${action} is left out of the tests: ${faults[index]}`,
      ),
    };
  } finally {
    thread.on('error', () => {});
    void thread.terminate();
  }
}

function failGate(cause: unknown): never {
  const message = `the new connector failed its checks, so nothing was replaced: ${messageOf(cause)}`;
  throw new OasError('gate_failed', message, { cause });
}
