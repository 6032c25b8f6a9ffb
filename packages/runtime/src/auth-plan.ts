import type { AuthPlan } from '@oas/auth';
import { nearest, OasError } from '@oas/core';
import { isOAuth, type SecurityScheme } from '@oas/model';
import type { Api } from './api.ts';
import { oauthVariables } from './oauth-variables.ts';
import type { ClientOptions } from './options.ts';
import type { Servers } from './servers.ts';

/** A manifest's auth plan as one client uses it: with its pins, its prefixes, its servers, its region and all its variables. */
export function adjustAuth({ auth: plan, envPrefix }: Api, options: ClientOptions, servers: Servers): AuthPlan {
  const { authSchemes, authPrefixes = {} } = options;
  const known = Object.keys(plan.schemes);
  for (const name of [...(authSchemes ?? []), ...Object.keys(authPrefixes)]) {
    if (known.includes(name)) continue;
    const suggestion = nearest(name, known);
    throw new OasError('usage', `the document has no security scheme "${name}"`, {
      hint: suggestion ? `did you mean ${suggestion}?` : `it has: ${known.join(', ') || 'none'}`,
    });
  }
  const regions = { region: options.serverVariables?.region, defaultRegion: servers.defaultRegion };
  const schemes = Object.entries(plan.schemes).map(([name, scheme]) => [
    name,
    {
      ...withUrlsMoved(scheme, servers),
      ...(envPrefix !== undefined && isOAuth(scheme) && { env: oauthVariables(scheme, plan, envPrefix) }),
      ...(scheme.type === 'sigv4' && regions),
      ...(Object.hasOwn(authPrefixes, name) && { prefix: authPrefixes[name] }),
    },
  ]);
  return { ...plan, schemes: Object.fromEntries(schemes), pinned: authSchemes?.length ? authSchemes : plan.pinned };
}

function withUrlsMoved(scheme: SecurityScheme, servers: Servers): SecurityScheme {
  const moved = (url: string | undefined) => url && servers.moved(url);
  const flows = Object.entries(scheme.flows ?? {}).map(([name, urls]) => [
    name,
    Object.fromEntries(Object.entries(urls).map(([field, url]) => [field, moved(url)])),
  ]);
  return {
    ...scheme,
    flows: Object.fromEntries(flows),
    openIdConnectUrl: moved(scheme.openIdConnectUrl),
    oauth2MetadataUrl: moved(scheme.oauth2MetadataUrl),
  };
}
