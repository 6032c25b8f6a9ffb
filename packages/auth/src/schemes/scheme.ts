import { AuthError } from '../error.ts';
import { tokenSourceOf } from '../oauth/endpoint.ts';
import type { AuthOptions, AuthPlan, Credential, SecurityScheme } from '../types.ts';
import { namesActingUser } from './acting-user.ts';

/** The ways of authenticating that differ for us. `http` is any HTTP scheme whose value the user supplies. */
export type Kind = 'apiKey' | 'bearer' | 'basic' | 'digest' | 'http' | 'oauth' | 'mutualTLS' | 'sigv4';

/** A security scheme, and what follows from its definition. */
export interface Scheme {
  name: string;
  kind: Kind;
  /** The place in a request that it fills. A request has room for one credential in each. */
  slot: string;
  definition: SecurityScheme;
  /** The API's OAuth tokens may be users'. It is false where the only flow declared is client credentials. */
  apiHasUsers?: boolean;
  /** Its value is the user to act as. */
  isActingUser?: boolean;
}

/** The schemes of a plan by name. */
export function schemesOf({ schemes, pinned = [] }: AuthPlan): Map<string, Scheme> {
  const table = new Map<string, Scheme>();
  const apiHasUsers = Object.values(schemes).some(isForUsers);
  for (const [name, definition] of Object.entries(schemes)) {
    const isActingUser = namesActingUser(definition);
    table.set(name, {
      name,
      kind: kindOf(definition),
      slot: slotOf(definition),
      definition,
      apiHasUsers,
      isActingUser,
    });
  }
  const unknown = pinned.find((name) => !table.has(name));
  if (unknown === undefined) return table;
  throw new AuthError('invalid_credentials', `cannot pin ${unknown}: ${declaredSchemes(table)}`);
}

/** Ends a message about a name that is no scheme. */
export function declaredSchemes(schemes: Map<string, Scheme>): string {
  if (schemes.size > 0) return `the security schemes are ${[...schemes.keys()].join(', ')}`;
  return 'the document declares no security scheme; name one with --auth, such as --auth bearer';
}

function isForUsers({ type, flows = {} }: SecurityScheme): boolean {
  return type === 'openIdConnect' || (type === 'oauth2' && Object.keys(flows).join() !== 'clientCredentials');
}

function kindOf({ type, scheme = '' }: SecurityScheme): Kind {
  if (type === 'oauth2' || type === 'openIdConnect') return 'oauth';
  if (type !== 'http') return type;
  const name = scheme.toLowerCase();
  return name === 'bearer' || name === 'basic' || name === 'digest' ? name : 'http';
}

function slotOf({ type, in: place = 'header', name = '' }: SecurityScheme): string {
  if (type === 'mutualTLS') return 'tls';
  if (type !== 'apiKey') return 'header authorization';
  return `${place} ${place === 'header' ? name.toLowerCase() : name}`;
}

/** Whether a credential has all that its scheme needs. */
export function isComplete(scheme: Scheme, credential: Credential, { hasClientCertificate }: AuthOptions): boolean {
  switch (scheme.kind) {
    case 'mutualTLS':
      return Boolean(credential.cert || hasClientCertificate);
    case 'sigv4':
      return Boolean(credential.accessKeyId && credential.secretAccessKey);
    case 'oauth':
      return Boolean(credential.value || tokenSourceOf(scheme, credential));
    case 'basic':
    case 'digest':
      return Boolean(credential.value || credential.username || credential.password);
    default:
      return Boolean(credential.value);
  }
}
