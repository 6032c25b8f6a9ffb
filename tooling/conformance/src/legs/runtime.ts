import { createConnector, toJsonResult } from '@oas/runtime';
import type { Leg } from './leg.ts';

/** Calls as `oas call` does. */
export const runtimeLeg: Leg = async (manifest, options) => {
  const { call, validateWebhook, close } = createConnector(manifest, options);
  return {
    call: async ({ name }, input, callOptions) => toJsonResult(await call(name, input, callOptions)),
    validateWebhook,
    close,
  };
};
