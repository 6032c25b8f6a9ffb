import type { Action, AuthPlan, SchemeVariables, Secret, SecurityScheme } from '@oas/model';
import { asciiWords } from '../names/words.ts';
import { byUse, type Schemes } from './usage.ts';

/** One part of a credential. `kind` ends the names of its variables. */
interface Part {
  field: keyof SchemeVariables;
  kind: string;
  holds: string;
  /** The scheme works without it. */
  optional?: boolean;
}

const API_KEY: Part = { field: 'value', kind: 'API_KEY', holds: 'API key' };
const TOKEN: Part = { field: 'value', kind: 'TOKEN', holds: 'Token' };
const PASSWORD: Part = { field: 'value', kind: 'BASIC_AUTH', holds: 'user:password' };
const ACCESS_TOKEN: Part = { field: 'value', kind: 'ACCESS_TOKEN', holds: 'Access token' };
const OAUTH_CLIENT: Part[] = [
  { field: 'clientId', kind: 'CLIENT_ID', holds: 'Client id, to obtain tokens', optional: true },
  { field: 'clientSecret', kind: 'CLIENT_SECRET', holds: 'Client secret, to obtain tokens', optional: true },
  { field: 'refreshToken', kind: 'REFRESH_TOKEN', holds: 'Refresh token, to obtain tokens', optional: true },
];
const CERTIFICATE: Part[] = [
  { field: 'cert', kind: 'CLIENT_CERT', holds: 'Client certificate, as PEM text or a path' },
  { field: 'key', kind: 'CLIENT_KEY', holds: 'Private key, as PEM text or a path' },
];
const AWS_KEYS: Part[] = [
  { field: 'accessKeyId', kind: 'ACCESS_KEY_ID', holds: 'Access key id' },
  { field: 'secretAccessKey', kind: 'SECRET_ACCESS_KEY', holds: 'Secret access key' },
  { field: 'sessionToken', kind: 'SESSION_TOKEN', holds: 'Session token of temporary keys', optional: true },
  { field: 'region', kind: 'REGION', holds: 'Region, needed unless the server names one', optional: true },
];

function partsOf({ type, scheme, flows = {}, openIdConnectUrl, oauth2MetadataUrl }: SecurityScheme): Part[] {
  if (type === 'apiKey') return [API_KEY];
  if (type === 'mutualTLS') return CERTIFICATE;
  if (type === 'sigv4') return AWS_KEYS;
  if (type === 'http') return [scheme === 'basic' || scheme === 'digest' ? PASSWORD : TOKEN];
  const issuesTokens =
    openIdConnectUrl || oauth2MetadataUrl || Object.values(flows).some((flow) => flow.tokenUrl || flow.refreshUrl);
  return issuesTokens ? [ACCESS_TOKEN, ...OAUTH_CLIENT] : [ACCESS_TOKEN];
}

/**
 * Gives each scheme its variables: `<ID>_<SCHEME>_<KIND>`, then `<ID>_<KIND>` for the most used scheme of the kind.
 * The scheme `apiKey` is spelt `API_KEY`, and also `APIKEY`. The name to show comes last. Without a prefix there are none.
 */
export function withVariables(schemes: Schemes, actions: readonly Action[], prefix: string | undefined): Schemes {
  if (prefix === undefined) return schemes;
  const ranked = byUse(schemes, actions).sort(([, a], [, b]) => Number(borrowsKind(a)) - Number(borrowsKind(b)));
  const shortNameOwners = new Map<string, string>();
  for (const [name, scheme] of ranked.toReversed()) {
    for (const { kind } of partsOf(scheme)) shortNameOwners.set(kind, name);
  }

  // A bearer scheme called `access` must not answer to the `ACCESS_TOKEN` of an OAuth scheme.
  const taken = new Set(shortNameOwners.keys());
  const named = Object.entries(schemes).map(([name, scheme]) => ({
    name,
    scheme,
    parts: partsOf(scheme).map((part) => ({ ...part, long: claimLongName(name, part.kind, taken) })),
  }));
  const entries = named.map(({ name, scheme, parts }): [string, SecurityScheme] => {
    const env: SchemeVariables = {};
    for (const { field, kind, long } of parts) {
      const literal = `${stemOf(name.toLowerCase())}_${kind}`;
      const ends = [
        ...(taken.has(literal) ? [] : [literal]),
        long,
        ...(shortNameOwners.get(kind) === name ? [kind] : []),
      ];
      taken.add(literal);
      env[field] = ends.map((end) => `${prefix}_${end}`);
    }
    return [name, { ...scheme, env }];
  });
  return Object.fromEntries(entries);
}

/** Digest and the other HTTP schemes get the short name only where there is no basic or bearer scheme. */
const borrowsKind = ({ type, scheme }: SecurityScheme): boolean =>
  type === 'http' && scheme !== 'basic' && scheme !== 'bearer';

const stemOf = (schemeName: string): string => asciiWords(schemeName).join('_').toUpperCase() || 'SCHEME';

function claimLongName(schemeName: string, kind: string, taken: Set<string>): string {
  const stem = stemOf(schemeName);
  let name = `${stem}_${kind}`;
  for (let count = 2; taken.has(name); count++) name = `${stem}_${count}_${kind}`;
  taken.add(name);
  return name;
}

/** The variables to set, those of the most used scheme first. */
export function listSecrets(plan: Omit<AuthPlan, 'secrets'>, actions: readonly Action[]): Secret[] {
  const needed = new Set(plan.pinned ?? actions.flatMap(unavoidableSchemes));
  const schemes = byUse(plan.schemes, actions).filter(([name]) => plan.pinned?.includes(name) ?? true);
  return schemes.flatMap(([scheme, definition]) =>
    partsOf(definition).flatMap(({ field, holds, optional }) => {
      const name = definition.env[field]?.at(-1);
      const description = `${holds} (${describe(definition)})`;
      return name === undefined ? [] : [{ name, scheme, required: !optional && needed.has(scheme), description }];
    }),
  );
}

function unavoidableSchemes({ security = [] }: Action): string[] {
  const [first = {}, ...others] = security;
  return Object.keys(first).filter((name) => others.every((other) => Object.hasOwn(other, name)));
}

function describe({ type, scheme, in: location, name, service }: SecurityScheme): string {
  if (type === 'sigv4') return `AWS Signature Version 4 for ${service}`;
  if (type === 'apiKey') return `${location} ${name}`;
  if (type === 'http') return `HTTP ${scheme}`;
  return { oauth2: 'OAuth 2', openIdConnect: 'OpenID Connect', mutualTLS: 'mutual TLS' }[type];
}
