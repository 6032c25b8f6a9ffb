import type { ClientOptions } from '@oas/runtime';
import type { ClientFlags } from './groups.ts';

/** The runtime's options for these flags. Whatever the CLI hands out has its credentials masked. */
export function toClientOptions(flags: ClientFlags): ClientOptions {
  return {
    baseUrl: flags.baseUrl,
    server: flags.server !== undefined && /^\d+$/.test(flags.server) ? Number(flags.server) : flags.server,
    serverVariables: flags.serverVariable,
    serverUrls: flags.serverUrl,
    headers: flags.header,
    validate: flags.validate,
    timeout: flags.timeout === undefined ? undefined : flags.timeout * 1000,
    retries: flags.retries,
    idempotencyHeader: flags.idempotencyHeader,
    followRedirects: flags.followRedirects,
    tls: flags.ca === undefined ? undefined : { ca: flags.ca },
    redact: true,
    exactNumbers: true,
  };
}
