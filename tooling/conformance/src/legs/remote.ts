import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OasError } from '@oas/core';
import type { Connectors } from '../connectors.ts';
import { decode, encode } from './guest.js';
import type { Leg } from './leg.ts';

/** The file that the other process must run. */
export const GUEST_MODULE = fileURLToPath(new URL('guest.js', import.meta.url));

/** Calls a connector's `index.js` in another process. `exchange` takes a message to its guest, and brings the answer. */
export function remoteLeg(generate: Connectors, exchange: (message: string) => Promise<string>): Leg {
  async function ask<T>(...message: unknown[]): Promise<T> {
    const { value, error } = decode(await exchange(encode(message)));
    if (!error) return value;
    throw error.name === 'OasError' ? new OasError(error.code, error.message) : Object.assign(new Error(), error);
  }

  return async (manifest, options) => {
    await ask('open', basename(generate(manifest)), options);
    return {
      call: ({ methodName }, input, callOptions) => ask('call', methodName, input, callOptions),
      validateWebhook: (name, payload) => ask('validateWebhook', name, payload),
      close: () => ask('close'),
    };
  };
}
