import { optionLabel } from '@oas/core';
import type { Attachment } from '../attachment.ts';
import { AuthError } from '../error.ts';
import type { AuthCall, AuthOptions, AuthPlan, Credential, PlanAdjustments, SecurityScheme } from '../types.ts';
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
  part: AuthPart;
  /** The API's OAuth tokens may be users'. It is false where the only flow declared is client credentials. */
  apiHasUsers?: boolean;
  /** Its value is the user to act as. */
  isActingUser?: boolean;
}

/** A scheme in use, with its credential and the scopes that the operation needs. */
export interface Chosen {
  scheme: Scheme;
  credential: Credential;
  scopes: readonly string[];
}

/** Gives the credential that one source has for a scheme. */
export type Reader = (scheme: Scheme) => Credential;

/** The code for one kind of scheme. A bundle holds only the parts that its authorizer is given. */
export interface AuthPart {
  kind: Kind;
  /** Whether a credential has all that the scheme needs. Default: whether it has a value. */
  isComplete?(credential: Credential, scheme: Scheme, options: AuthOptions): boolean;
  /** The fields of a scheme that differ for one client. */
  adjust?(scheme: SecurityScheme, adjustments: PlanAdjustments, plan: AuthPlan): Partial<SecurityScheme>;
  /** What else may be wrong when the server refuses the credential. It continues the sentence of a hint. */
  otherCauses?(scheme: Scheme, options: AuthOptions): string;
  /** Whether `oas login` can stand in for the scheme's variables. */
  offersLogin?(scheme: Scheme): boolean;
  /** Makes what one authorizer keeps for all its schemes of this kind. */
  start(options: AuthOptions): Attacher;
}

/** Attaches the credentials of one kind of scheme. Only OAuth has more than `attach`. */
export interface Attacher {
  attach(chosen: Chosen, call: AuthCall, tls: Attachment['tls']): Attachment | Promise<Attachment>;
  /** The environment's credentials together with the stored logins of these schemes. */
  withLogins?(read: Reader, schemes: Scheme[], choose: (read: Reader) => Chosen[]): Reader | Promise<Reader>;
  /** What there is to say of the credentials that one call had for these schemes. */
  advise?(schemes: Scheme[], read: Reader, chosen: Chosen[], fromEnvironment: boolean): Attachment;
  settled?(): Promise<void>;
}

/** The schemes of a plan by name. */
export function schemesOf(
  { schemes, pinned = [] }: AuthPlan,
  options: AuthOptions,
  parts: readonly AuthPart[],
): Map<string, Scheme> {
  const table = new Map<string, Scheme>();
  const apiHasUsers = Object.values(schemes).some(isForUsers);
  for (const [name, definition] of Object.entries(schemes)) {
    const isActingUser = namesActingUser(definition);
    table.set(name, {
      name,
      kind: kindOf(definition),
      slot: slotOf(definition),
      definition,
      part: partFor(definition, parts),
      apiHasUsers,
      isActingUser,
    });
  }
  const unknown = pinned.find((name) => !table.has(name));
  if (unknown === undefined) return table;
  throw new AuthError('invalid_credentials', `cannot pin ${unknown}: ${declaredSchemes(table, options)}`);
}

/** Ends a message about a name that is no scheme. */
export function declaredSchemes(schemes: Map<string, Scheme>, { optionLabels }: AuthOptions): string {
  if (schemes.size > 0) return `the security schemes are ${[...schemes.keys()].join(', ')}`;
  const option = optionLabel('auth', optionLabels);
  return `the document declares no security scheme; name one with ${option}, such as ${option} bearer`;
}

function isForUsers({ type, flows = {} }: SecurityScheme): boolean {
  return type === 'openIdConnect' || (type === 'oauth2' && Object.keys(flows).join() !== 'clientCredentials');
}

/** The kind of a scheme. */
export function kindOf({ type, scheme = '' }: SecurityScheme): Kind {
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

/** The part for a scheme. To go on without it would send a call with none of the credentials that were given. */
export function partFor(scheme: SecurityScheme, parts: readonly AuthPart[]): AuthPart {
  const kind = kindOf(scheme);
  const part = parts.find((each) => each.kind === kind);
  if (part) return part;
  throw new AuthError('invalid_credentials', `the part for ${kind} schemes was not given`);
}

/** Whether a credential has all that its scheme needs. */
export const isComplete = (scheme: Scheme, credential: Credential, options: AuthOptions): boolean =>
  scheme.part.isComplete?.(credential, scheme, options) ?? Boolean(credential.value);
