import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { messageOf, OasError, type RequestExample } from '@oas/model';

/** The document's examples, sorted by whether the staged connector can send them. */
export interface Vetted {
  sound: RequestExample[];
  /** Why each of the others is left out. */
  notes: string[];
}

/** Checks one staged client. */
export interface Gate {
  /** Starts to load the runtime of this stage, while the rest of the client is written. */
  prepare(stage: string): void;
  /** Takes the client through the gate, and does other work `meanwhile`. */
  run(examples: RequestExample[], meanwhile: () => void): Promise<Vetted>;
}

/**
 * Starts the gate's thread, which boots while the caller compiles, and does not keep the process alive until it is
 * used. Its heap, which holds a second copy of the manifest, is gone afterwards.
 */
export function openGate(): Gate {
  const thread = new Worker(new URL('./gate-thread.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const reply: Promise<(string | undefined)[][]> = once(thread, 'message');
  // A build that stops early never asks for the reply.
  reply.catch(() => {});
  thread.unref();

  const run: Gate['run'] = async (given, meanwhile) => {
    const examples = given.map(({ action, name, input, contentType }) => ({ action, name, input, contentType }));
    thread.ref();
    try {
      thread.postMessage(examples);
      meanwhile();
      const [faults = []] = await reply.catch(failGate);
      return {
        sound: examples.filter((_, index) => faults[index] === undefined),
        notes: examples.flatMap(({ name, action }, index) =>
          faults[index] === undefined
            ? []
            : `Example "${name}" of ${action} is left out of the tests: ${faults[index]}`,
        ),
      };
    } finally {
      void thread.terminate();
    }
  };
  return { prepare: (stage) => thread.postMessage(stage), run };
}

function failGate(cause: unknown): never {
  const message = `the new connector failed its checks, so nothing was replaced: ${messageOf(cause)}`;
  throw new OasError('gate_failed', message, { cause });
}
