import { isNode } from '@oas/core';
import { createGlobalFetchTransport } from './fetch/transport.ts';
import { createNodeTransport } from './node/transport.ts';
import type { Transport, TransportPolicy } from './types.ts';

/** Makes the transport of this platform: on undici in Node, and on the global `fetch` anywhere else. */
export const createTransport = (policy: TransportPolicy = {}): Transport =>
  isNode() ? createNodeTransport(policy) : createGlobalFetchTransport(policy);
