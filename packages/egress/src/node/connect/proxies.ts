import { unescape as percentDecode } from 'node:querystring';
import { type Environment, environment } from '@oas/core';
import { EgressError } from '../../error.ts';
import { type Host, hostOf, hostPattern, httpUrl, listEntries } from '../../guard/hosts.ts';
import type { Route } from '../../guard/route.ts';
import type { TransportPolicy } from '../../types.ts';

/** An HTTP proxy. The user gave it, so it may be private. */
export interface ProxyServer {
  origin: string;
  host: Host;
  /** For the proxy alone: its credentials. */
  headers: Record<string, string>;
}

/** A route, and the proxy that it leads through. */
export interface ProxiedRoute extends Route {
  proxy: ProxyServer | undefined;
}

/** Adds the proxy to a route, if the policy trusts the variables that name one. */
export function withProxy(route: Route, policy: TransportPolicy): ProxiedRoute {
  const { env = environment(), trustEnv = /^(true|1)$/i.test(env.OAS_TRUST_ENV?.trim() ?? '') } = policy;
  return { ...route, proxy: trustEnv ? proxyFor(route.host, env) : undefined };
}

/** The proxy that the environment names for a host. As in curl, a lower-case variable wins. */
function proxyFor(host: Host, env: Environment): ProxyServer | undefined {
  const read = (name: string): string | undefined => env[name.toLowerCase()]?.trim() || env[name]?.trim();
  const variable = [host.secure ? 'HTTPS_PROXY' : 'HTTP_PROXY', 'ALL_PROXY'].find(read);
  const value = variable && read(variable);
  if (!value) return undefined;
  if (listEntries(read('NO_PROXY')).some((entry) => hostPattern(entry, { wholeDomain: true })?.(host)))
    return undefined;

  const url = httpUrl(value.includes('://') ? value : `http://${value}`);
  if (!url) throw new EgressError('proxy_failed', `${variable} is not an http or https URL`);
  const login = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString('base64');
  const headers: Record<string, string> = url.username ? { 'proxy-authorization': `Basic ${login}` } : {};
  return { origin: url.origin, host: hostOf(url), headers };
}
