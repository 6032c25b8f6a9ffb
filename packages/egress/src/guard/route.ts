import { environment, optionLabel } from '@oas/core';
import { EgressError } from '../error.ts';
import type { HttpRequest, TransportPolicy } from '../types.ts';
import { authority, type Host, hostOf, hostPattern, httpUrl, listEntries } from './hosts.ts';

/** What the policy says of one origin. */
export interface Route {
  origin: string;
  host: Host;
  /** Every address that the host resolves to must be checked before connecting. */
  mustBePublic: boolean;
  mayGetCredentials: boolean;
  /** The error for a request that the user could allow by naming this origin. */
  refusal(reason: string): EgressError;
}

/** Applies the policy to an origin, and throws if an allow-list leaves it out. */
export function routeTo(target: string, policy: TransportPolicy): Route {
  const url = httpUrl(target);
  if (!url) throw new EgressError('invalid_request', 'the address of a request must be an http or https URL');
  const { origin } = url;
  const host = hostOf(url);
  const { env = environment(), trustedOrigins = [], allowedHosts, allowPrivate } = policy;
  const entry = authority(host.name, host.port);
  const { remedy = `pass it as ${optionLabel('baseUrl', policy.optionLabels)}, or add ${entry} to OAS_ALLOWED_HOSTS` } =
    policy;

  const fromEnv = listEntries(env.OAS_ALLOWED_HOSTS);
  const allowLists = { allowedHosts, OAS_ALLOWED_HOSTS: fromEnv.length > 0 ? fromEnv : undefined };
  let trusted = trustedOrigins.some((given) => httpUrl(given)?.origin === origin);
  for (const [source, list] of Object.entries(allowLists)) {
    if (!list) continue;
    const matches = matchingEntries(list, host, source);
    if (matches.length === 0) {
      throw new EgressError('address_refused', `refused ${origin}: it is not in ${source}; add ${entry} to allow it`);
    }
    // `*` lifts the limit, but names no host and so vouches for none.
    trusted ||= matches.some((match) => match !== '*');
  }

  return {
    origin,
    host,
    mustBePublic: !trusted && !allowPrivate,
    mayGetCredentials: trusted || host.secure,
    refusal: (reason) => new EgressError('address_refused', `refused ${origin}: ${reason}; to allow it, ${remedy}`),
  };
}

/** Throws if a request holds credentials that may not take this route. */
export function checkCredentials(route: Route, { hasCredentials }: HttpRequest): void {
  if (hasCredentials && !route.mayGetCredentials) throw route.refusal('credentials would travel without TLS');
}

function matchingEntries(list: readonly string[], host: Host, source: string): string[] {
  return list.filter((entry, index) => {
    const pattern = hostPattern(entry);
    if (pattern) return pattern(host);
    const forms = 'example.com, example.com:8443, *.example.com or 10.0.0.0/8';
    throw new EgressError('invalid_request', `entry ${index + 1} of ${source} is not a host; write it as ${forms}`);
  });
}
