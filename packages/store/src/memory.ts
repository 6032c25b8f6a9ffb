import { lockLost } from './error.ts';
import { createQueues } from './queues.ts';
import type { Store } from './types.ts';

/** A store whose records end with the process. It needs nothing of Node. */
export function memoryStore(): Store {
  const records = new Map<string, string>();
  const inTurn = createQueues();
  return {
    volatile: true,
    read: async (name) => records.get(name),
    lock: (name, work) =>
      inTurn(name, async () => {
        let isHeld = true;
        const change = async (apply: () => unknown): Promise<void> => {
          if (!isHeld) throw lockLost();
          apply();
        };
        try {
          return await work({
            value: records.get(name),
            write: (value) => change(() => records.set(name, value)),
            remove: () => change(() => records.delete(name)),
          });
        } finally {
          isHeld = false;
        }
      }),
  };
}
