import { type Authenticator, createAuthenticator } from '@oas/auth';
import { createTransport, type Send, type TlsOptions } from '@oas/egress';
import { type AuthPlan, type Manifest, nearest, OasError, setOwn } from '@oas/model';
import { CLIENT_OPTIONS, unknownOption } from './option-names.ts';
import type { ClientOptions, Hooks, RetryOptions } from './options.ts';
import { secretsInHeaders } from './request/credentials.ts';
import { type Headers, headerFault, TRANSPORT_HEADERS, USER_AGENT } from './request/headers.ts';
import { createSchemaChecker, type SchemaChecker } from './schema-checker.ts';
import { chooseServers, type Servers } from './servers.ts';

/** A client's options, checked and with their defaults, and the parts that all its calls share. */
export interface Settings {
  schemas: SchemaChecker;
  servers: Servers;
  authenticator: Authenticator;
  send: Send;
  /** The operator's headers, and the secrets among them. */
  headers: Headers | undefined;
  secrets: string[];
  timeout: number;
  retries: Required<RetryOptions>;
  followRedirects: boolean;
  maxResponseBytes: number;
  tls: TlsOptions | undefined;
  hooks: Hooks;
  redact: boolean;
  close(): Promise<void>;
}

const MODES = ['off', 'standard', 'strict'];

/** Settles a client's options. A wrong one is a `usage` error. */
export function resolveSettings(manifest: Manifest, options: ClientOptions): Settings {
  const unknown = unknownOption(options, CLIENT_OPTIONS);
  if (unknown) throw new OasError('usage', `${unknown.name} ${unknown.message}`);
  const { validate = 'standard', env = process.env, tls } = options;
  if (!MODES.includes(validate)) throw new OasError('usage', `validate must be one of ${MODES.join(', ')}`);
  const timeout = amount('timeout', options.timeout, 30_000);
  const retries = typeof options.retries === 'number' ? { limit: options.retries } : options.retries;
  const headers = options.headers && operatorHeaders(options.headers);

  const { envPrefix } = manifest;
  const servers = chooseServers(manifest, options, envPrefix && env[`${envPrefix}_BASE_URL`]);
  const transport = createTransport({
    trustedOrigins: servers.trustedOrigins,
    allowedHosts: options.allowedHosts,
    // Giving a client its own variables must not lift the limits that the process runs under.
    env: options.env && { ...process.env, ...options.env },
  });
  const send = options.send ?? transport.send;
  const authenticator = createAuthenticator(adjustAuth(manifest.auth, options), {
    // An id guessed from a title would let a document choose which secret it gets.
    env: envPrefix === undefined ? {} : env,
    envPrefix,
    credentials: options.credentials,
    hasClientCertificate: tls?.cert !== undefined,
    onRefreshToken: options.hooks?.onRefreshToken,
    send: (request) => send({ ...request, headers: { ...request.headers, 'user-agent': USER_AGENT }, tls, timeout }),
  });

  return {
    schemas: createSchemaChecker(manifest.$defs, validate),
    servers,
    authenticator,
    send,
    headers,
    secrets: secretsInHeaders(headers),
    timeout,
    retries: {
      limit: amount('retries', retries?.limit, 2),
      delay: amount('retries.delay', retries?.delay, 250),
      maxDelay: amount('retries.maxDelay', retries?.maxDelay, 20_000),
    },
    followRedirects: options.followRedirects ?? false,
    maxResponseBytes: amount('maxResponseBytes', options.maxResponseBytes, 64 * 2 ** 20),
    tls,
    hooks: options.hooks ?? {},
    redact: options.redact ?? false,
    close: () => transport.close(),
  };
}

function amount(name: string, value: number | undefined, fallback: number): number {
  if (value === undefined) return fallback;
  if (typeof value === 'number' && value >= 0) return value;
  throw new OasError('usage', `${name} must be a number that is not negative`);
}

function operatorHeaders(given: Record<string, string>): Headers {
  const headers: Headers = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const key = name.toLowerCase();
    // The operator chooses the server, and so may also choose its virtual host.
    const fault = key !== 'host' && TRANSPORT_HEADERS.has(key) ? 'is set by the transport' : headerFault(name, value);
    // A name that is not one may be a whole `Authorization: Bearer …` line.
    if (fault) throw new OasError('usage', `the header ${/^[\w-]*/.exec(name)?.[0]} ${fault}`);
    setOwn(headers, key, value);
  }
  return headers;
}

function adjustAuth(plan: AuthPlan, { authSchemes, authPrefixes = {} }: ClientOptions): AuthPlan {
  const known = Object.keys(plan.schemes);
  for (const name of [...(authSchemes ?? []), ...Object.keys(authPrefixes)]) {
    if (known.includes(name)) continue;
    const suggestion = nearest(name, known);
    throw new OasError('usage', `the document has no security scheme "${name}"`, {
      hint: suggestion ? `did you mean ${suggestion}?` : `it has: ${known.join(', ') || 'none'}`,
    });
  }
  const schemes = Object.entries(plan.schemes).map(([name, scheme]) => [
    name,
    Object.hasOwn(authPrefixes, name) ? { ...scheme, prefix: authPrefixes[name] } : scheme,
  ]);
  return { ...plan, schemes: Object.fromEntries(schemes), pinned: authSchemes?.length ? authSchemes : plan.pinned };
}
