import { Pool } from './connect/pool.ts';
import { EgressError } from './error.ts';
import { Exchange } from './exchange/exchange.ts';
import { routeTo } from './guard/route.ts';
import type { HttpRequest, HttpResponse, TlsOptions, TransportPolicy } from './types.ts';

/** The working part of a transport: a pool for each origin and TLS identity that has a connection open. */
export class Engine {
  readonly #policy: TransportPolicy;
  readonly #pools = new Map<string, Pool>();

  constructor(policy: TransportPolicy) {
    this.#policy = policy;
  }

  send(request: HttpRequest): Promise<HttpResponse> {
    return new Promise((resolve, reject) => {
      if (request.signal?.aborted) throw new EgressError('aborted', `the request to ${request.origin} was cancelled`);
      new Exchange(request, this.#poolFor(request), resolve, reject).start();
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#pools.values()].map((pool) => pool.close()));
  }

  #poolFor({ origin, tls, hasCredentials }: HttpRequest): Pool {
    const key = tls ? `${origin} ${identity(tls)}` : origin;
    const open = this.#pools.get(key);
    const route = open?.route ?? routeTo(origin, this.#policy);
    if (hasCredentials && !route.mayGetCredentials) throw route.refusal('credentials would travel without TLS');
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
