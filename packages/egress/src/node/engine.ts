import { cancelled } from '../error.ts';
import { checkCredentials, routeTo } from '../guard/route.ts';
import type { HttpRequest, HttpResponse, TlsOptions, TransportPolicy } from '../types.ts';
import { Pool } from './connect/pool.ts';
import { withProxy } from './connect/proxies.ts';
import { Exchange } from './exchange/exchange.ts';

/** The working part of Node's transport: a pool for each origin and TLS identity that has a connection open. */
export class Engine {
  readonly #policy: TransportPolicy;
  readonly #pools = new Map<string, Pool>();

  constructor(policy: TransportPolicy) {
    this.#policy = policy;
  }

  send(request: HttpRequest): Promise<HttpResponse> {
    return new Promise((resolve, reject) => {
      if (request.signal?.aborted) throw cancelled(request.origin);
      new Exchange(request, this.#poolFor(request), resolve, reject).start();
    });
  }

  close(): void {
    for (const pool of this.#pools.values()) pool.close();
  }

  #poolFor(request: HttpRequest): Pool {
    const { origin, tls } = request;
    const key = tls ? `${origin} ${identity(tls)}` : origin;
    const open = this.#pools.get(key);
    const route = open?.route ?? withProxy(routeTo(origin, this.#policy), this.#policy);
    checkCredentials(route, request);
    if (open) return open;
    const pool = new Pool(route, { ...this.#policy, tls }, () => this.#pools.delete(key));
    this.#pools.set(key, pool);
    return pool;
  }
}

function identity({ ca, cert, key, passphrase }: TlsOptions): string {
  const parts = [ca, cert, key, passphrase];
  return JSON.stringify(parts.map((part) => (typeof part === 'object' ? Buffer.from(part).toString('latin1') : part)));
}
