import { createRequire } from 'node:module';
import { join } from 'node:path';
import { toJsonResult } from '@oas/runtime';
import type { Connectors } from '../connectors.ts';
import type { Leg } from './leg.ts';

/** Node itself loads the connectors, as it would for a user. An `import()` would go through vitest's transforms. */
const load = createRequire(import.meta.url);

/** Calls the methods of a connector's `index.js`. */
export function generatedClientLeg(generate: Connectors): Leg {
  return async (manifest, options) => {
    const { createClient, validateWebhook } = load(join(generate(manifest), 'index.js'));
    const client = createClient(options);
    return {
      call: async ({ methodName }, input, callOptions) => toJsonResult(await client[methodName](input, callOptions)),
      validateWebhook,
      close: client.$close,
    };
  };
}

/** Calls the functions of a connector's `actions.js`. One whose name JavaScript has taken ends in `_`. */
export function modularLeg(generate: Connectors): Leg {
  return async (manifest, options) => {
    const actions = load(join(generate(manifest), 'actions.js'));
    const connection = actions.connect(options);
    return {
      async call({ methodName }, input, callOptions) {
        const run = actions[`${methodName}_`] ?? actions[methodName];
        return toJsonResult(await run(connection, input, callOptions));
      },
      close: () => connection.close(),
    };
  };
}
