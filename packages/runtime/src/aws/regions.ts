import type { Action, Server } from '@oas/model';
import type { Api } from '../api.ts';
import type { ClientOptions } from '../options.ts';
import { type BaseUrl, chooseServers, type Servers } from '../servers.ts';

/** The endpoint of one of AWS's own services, whose host starts with the service's name. */
const AWS_ENDPOINT = /^https:\/\/([a-z\d-]+)[^/]*\.(?:amazonaws\.com(?:\.cn)?|api\.aws)\/?$/;

/** Finds an action's base URL in a region. Undefined where the region makes no difference, as with a base URL. */
export type RegionFinder = (region: string, action: Pick<Action, 'servers'>) => BaseUrl | undefined;

/** The finder for one client. It remembers its last region, which is nearly always the next one too. */
export function regionFinder(api: Api, options: ClientOptions, { documented }: Servers): RegionFinder {
  let last: { region: string; servers: Servers | undefined } | undefined;
  return (region, action) => {
    if (!documented) return undefined;
    if (last?.region !== region) {
      const there = inRegion(region, options, api.servers, documented);
      last = { region, servers: there && chooseServers(api, there, undefined) };
    }
    return last.servers?.baseOf(action);
  };
}

/** A client's options, changed to reach a region in place of the `chosen` server's. Undefined if none can. */
function inRegion(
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
