import type { Server } from '@oas/model';
import type { ClientOptions } from './options.ts';

/** The endpoint of one of AWS's own services, whose host starts with the service's name. */
const AWS_ENDPOINT = /^https:\/\/([a-z\d-]+)[^/]*\.(?:amazonaws\.com(?:\.cn)?|api\.aws)\/?$/;

/** The default of a server's `{region}`. */
export const defaultRegion = (server: Server | undefined): string | undefined => server?.variables?.region?.default;

/** A client's options, changed to reach a region in place of the `chosen` server's. Undefined if none can. */
export function inRegion(
  region: string,
  options: ClientOptions,
  servers: Server[],
  chosen: Server,
): ClientOptions | undefined {
  const server = (options.server === undefined ? endpointFor(region, servers, chosen) : undefined) ?? chosen;
  if (server === chosen && !isRegional(server)) return undefined;
  const serverVariables = isRegional(server) ? { ...options.serverVariables, region } : options.serverVariables;
  return { ...options, server: servers.indexOf(server), serverVariables };
}

/** AWS lists other servers for China, for a global service in GovCloud, and for the regions beside `us-east-1`. */
function endpointFor(region: string, servers: Server[], chosen: Server): Server | undefined {
  const service = serviceOf(chosen);
  if (service === undefined || region === 'us-east-1') return undefined;
  // The global endpoint of STS serves all the other regions.
  if (service === 'sts' && !/^(cn|us-gov)-/.test(region)) return undefined;
  const near = servers.filter(
    (each) => serviceOf(each) === service && /\.cn\/?$/.test(each.url) === region.startsWith('cn-'),
  );
  return near.find(isRegional) ?? near.find(({ url }) => url.includes('.us-gov.') === region.startsWith('us-gov-'));
}

const serviceOf = ({ url }: Server): string | undefined => AWS_ENDPOINT.exec(url)?.[1];
const isRegional = ({ url }: Server): boolean => url.includes('{region}');
