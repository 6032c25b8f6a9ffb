import { once } from 'node:events';
import { isIP, isIPv4, type Socket } from 'node:net';
import { EgressError } from '../../error.ts';
import { isPublicAddress } from '../../guard/addresses.ts';
import { authority, type Host } from '../../guard/hosts.ts';
import type { TlsOptions, TransportPolicy } from '../../types.ts';
import { describeFault } from '../faults.ts';
import type { ProxiedRoute } from './proxies.ts';
import { secureContext } from './secure-context.ts';
import { connectToAny } from './tcp.ts';
import { forwardingProxy, openTunnel } from './tunnel.ts';

/** What opening a socket needs beside its route. */
export interface ConnectOptions extends Pick<TransportPolicy, 'lookup' | 'dial' | 'optionLabels'> {
  tls: TlsOptions | undefined;
}

/** Opens a socket along a route. A host is resolved once, so the address that was checked is the one connected to. */
export async function openSocket(route: ProxiedRoute, options: ConnectOptions, signal: AbortSignal): Promise<Socket> {
  const { host, proxy, mustBePublic } = route;
  const checked = mustBePublic ? await publicAddresses(route, options) : undefined;
  if (!proxy) return connect(host, checked ?? (await resolve(host, options)), options, signal);

  const proxyOptions = { ...options, tls: options.tls?.ca ? { ca: options.tls.ca } : undefined };
  const socket = await connect(proxy.host, await resolve(proxy.host, options), proxyOptions, signal);
  if (forwardingProxy(route)) return socket;
  const target = checked ? (checked.find(isIPv4) ?? checked[0]) : host.name;
  const tunnel = await openTunnel(socket, proxy, authority(target, host.port));
  return host.secure ? startTls(tunnel, host, options, signal) : tunnel;
}

type Addresses = [string, ...string[]];

async function publicAddresses(route: ProxiedRoute, options: ConnectOptions): Promise<Addresses> {
  const addresses = await resolve(route.host, options);
  const refused = addresses.find((address) => !isPublicAddress(address));
  if (refused !== undefined) throw route.refusal(`${refused} is a private address`);
  return addresses;
}

async function resolve({ name }: Host, { lookup = systemLookup }: ConnectOptions): Promise<Addresses> {
  if (isIP(name)) return [name];
  const [first, ...others] = await lookup(name).catch((error: unknown) => {
    const fault = describeFault(error);
    // The resolver being out of reach may pass; a name that does not exist will not.
    const code = fault.includes('EAI_AGAIN') ? 'connection_failed' : 'host_not_found';
    throw new EgressError(code, `could not resolve ${name}: ${fault}`);
  });
  if (first === undefined) throw new EgressError('host_not_found', `${name} has no address`);
  return [first, ...others];
}

async function systemLookup(name: string): Promise<string[]> {
  const { lookup } = process.getBuiltinModule('node:dns/promises');
  return (await lookup(name, { all: true })).map(({ address }) => address);
}

async function connect(host: Host, addresses: string[], options: ConnectOptions, signal: AbortSignal): Promise<Socket> {
  const { dial = (endpoint) => endpoint } = options;
  const endpoints = addresses.map((address) => dial({ address, port: host.port }));
  const socket = await connectToAny(endpoints, signal).catch((error: unknown) => {
    const message = `could not connect to ${authority(host.name, host.port)}: ${describeFault(error)}`;
    throw new EgressError('connection_failed', message);
  });
  return host.secure ? startTls(socket, host, options, signal) : socket;
}

async function startTls(socket: Socket, host: Host, options: ConnectOptions, signal: AbortSignal): Promise<Socket> {
  const { connect: connectTls } = process.getBuiltinModule('node:tls');
  try {
    const secured = connectTls({
      socket,
      host: host.name,
      // RFC 6066 section 3: the server name is never an address, and has no trailing dot.
      servername: isIP(host.name) ? undefined : host.name.replace(/\.$/, ''),
      ALPNProtocols: ['http/1.1'],
      secureContext: await secureContext(options.tls),
    });
    secured.on('error', () => socket.destroy());
    await once(secured, 'secureConnect', { signal });
    return secured;
  } catch (error) {
    socket.destroy();
    const fault = describeFault(error, options.optionLabels);
    const code = fault.includes('ECONNRESET') ? 'connection_failed' : 'tls_failed';
    throw new EgressError(code, `TLS with ${authority(host.name, host.port)} failed: ${fault}`);
  }
}
