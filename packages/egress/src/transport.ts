import { createGlobalFetchTransport } from './fetch/transport.ts';
import { createNodeTransport } from './node/transport.ts';
import type { Transport, TransportPolicy } from './types.ts';

/** Makes the transport of this platform: on undici in Node, and on the global `fetch` anywhere else. */
export const createTransport = (policy: TransportPolicy = {}): Transport =>
  isNode() ? createNodeTransport(policy) : createGlobalFetchTransport(policy);

/** Bun, Deno and workerd also claim a version of Node, but undici and the guard rely on Node's own sockets. */
function isNode(): boolean {
  const versions = globalThis.process?.versions;
  const isWorkerd = 'WebSocketPair' in globalThis;
  return Boolean(versions?.node) && !versions.bun && !versions.deno && !isWorkerd;
}
