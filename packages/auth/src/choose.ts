import type { Scheme } from './schemes/scheme.ts';
import type { AuthPlan, Credential, Security } from './types.ts';

/** A scheme in use, with its credential and the scopes that the operation needs. */
export interface Chosen {
  scheme: Scheme;
  credential: Credential;
  scopes: readonly string[];
}

/** The alternatives for an operation, after the user's pins and the default scheme. An anonymous one is left out. */
export function alternativesFor({ pinned, defaultScheme }: AuthPlan, security: Security | undefined): Security {
  if (security?.length === 0) return security;
  if (pinned?.length) {
    const scopesOf = (name: string) => security?.find((requirement) => Object.hasOwn(requirement, name))?.[name] ?? [];
    return [Object.fromEntries(pinned.map((name) => [name, scopesOf(name)]))];
  }
  if (security) return security.filter((requirement) => Object.keys(requirement).length > 0);
  return defaultScheme === undefined ? [] : [{ [defaultScheme]: [] }];
}

type CompleteCredential = (scheme: Scheme) => Credential | undefined;

/**
 * The first alternative whose credentials are all set, or nothing. A user to act as goes with whichever that is, since
 * the call would otherwise run as the administrator.
 */
export function choose(
  alternatives: Security,
  schemes: Map<string, Scheme>,
  completeCredential: CompleteCredential,
): Chosen[] {
  let chosen: Chosen[] = [];
  for (const requirement of alternatives) {
    chosen = fill(requirement, schemes, completeCredential) ?? chosen;
    if (chosen.some(({ scheme }) => !scheme.isActingUser)) break;
  }
  if (chosen.length === 0) return chosen;
  for (const scheme of schemes.values()) {
    if (!scheme.isActingUser || chosen.some((each) => each.scheme.slot === scheme.slot)) continue;
    const credential = completeCredential(scheme);
    if (credential) chosen.push({ scheme, credential, scopes: [] });
  }
  return chosen;
}

/**
 * The schemes of one alternative, if all are set. Schemes that fill the same slot count as one: Google's documents, for
 * instance, require two OAuth schemes together and mean one token.
 */
function fill(
  requirement: Security[number],
  schemes: Map<string, Scheme>,
  completeCredential: CompleteCredential,
): Chosen[] | undefined {
  const slots = new Map<string, Chosen | undefined>();
  for (const [name, scopes] of Object.entries(requirement)) {
    const scheme = schemes.get(name);
    const slot = scheme?.slot ?? 'undeclared';
    if (slots.get(slot)) continue;
    const credential = scheme && completeCredential(scheme);
    slots.set(slot, credential && { scheme, credential, scopes });
  }
  const chosen = [...slots.values()];
  return chosen.every((filled) => filled !== undefined) ? chosen : undefined;
}
