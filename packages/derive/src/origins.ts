import { OasError } from '@oas/core';
import type { Manifest } from '@oas/model';
import type { Reading } from './reading/reading.ts';
import { parseUrl } from './servers.ts';
import type { DeriveOptions } from './types.ts';

/** What a manifest keeps of the addresses that the user gave: never user info or a query, which may be secret. */
export function userAddresses(reading: Reading, options: DeriveOptions): Pick<Manifest, 'trustedOrigins' | 'baseUrl'> {
  const { baseUrl, trustedOrigins = [] } = options;
  const origins = [...trustedOrigins, baseUrl].flatMap((url) => parseUrl(url ?? '')?.origin ?? []);
  const trusted = { trustedOrigins: [...new Set(origins)] };
  if (baseUrl === undefined) return trusted;

  const url = parseUrl(baseUrl);
  if (!url) {
    throw new OasError('usage', 'the base URL is not an http or https URL', {
      hint: 'write it like https://api.example.com/v1',
    });
  }
  if (url.username || url.password || url.search) {
    const message = 'the user info and query of the base URL are not kept; give credentials through their variables';
    reading.note('partial', 'openapi.servers', { pointer: '' }, message);
  }
  return { ...trusted, baseUrl: url.origin + url.pathname.replace(/\/$/, '') };
}
