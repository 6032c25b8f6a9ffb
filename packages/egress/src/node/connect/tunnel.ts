import type { Socket } from 'node:net';
import { EgressError } from '../../error.ts';
import { describeFault } from '../faults.ts';
import type { ProxiedRoute, ProxyServer } from './proxies.ts';

/**
 * The proxy, if requests on this route are handed to it whole: many proxies tunnel only to port 443.
 * That lets the proxy resolve the name, so a host that must be public gets a tunnel to the checked address instead.
 */
export function forwardingProxy({ proxy, host, mustBePublic }: ProxiedRoute): ProxyServer | undefined {
  return host.secure || mustBePublic ? undefined : proxy;
}

/** Asks the proxy at the other end of `socket` for a tunnel (RFC 9110 section 9.3.6). */
export async function openTunnel(socket: Socket, proxy: ProxyServer, target: string): Promise<Socket> {
  const { request } = process.getBuiltinModule('node:http');
  return new Promise((resolve, reject) => {
    const fail = (reason: string): void => {
      socket.destroy();
      reject(new EgressError('proxy_failed', `the proxy ${proxy.origin} gave no tunnel to ${target}: ${reason}`));
    };
    const headers = { ...proxy.headers, host: target };
    request({ method: 'CONNECT', path: target, headers, createConnection: () => socket })
      .on('connect', ({ statusCode = 0 }) => (statusCode < 300 ? resolve(socket) : fail(`it answered ${statusCode}`)))
      .on('error', (error) => fail(describeFault(error)))
      .end();
  });
}
