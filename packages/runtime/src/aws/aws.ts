import type { Api } from '../api.ts';
import type { ClientOptions } from '../options.ts';
import type { Servers } from '../servers.ts';
import { type RegionFinder, regionFinder } from './regions.ts';
import { signed } from './signing.ts';

/** What a call with AWS credentials needs. */
export interface Aws {
  baseIn: RegionFinder;
  signed: typeof signed;
}

/** The part of the runtime for an API that signs for AWS. */
export const awsCalls = (api: Api, options: ClientOptions, servers: Servers): Aws => ({
  baseIn: regionFinder(api, options, servers),
  signed,
});
