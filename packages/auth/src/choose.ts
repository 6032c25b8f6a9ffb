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

/**
 * The first alternative whose credentials are all set, or nothing. Schemes that fill the same slot count as one:
 * Google's documents, for instance, require two OAuth schemes together and mean one token.
 */
export function choose(
  alternatives: Security,
  schemes: Map<string, Scheme>,
  completeCredential: (scheme: Scheme) => Credential | undefined,
): Chosen[] {
  for (const requirement of alternatives) {
    const slots = new Map<string, Chosen | undefined>();
    for (const [name, scopes] of Object.entries(requirement)) {
      const scheme = schemes.get(name);
      const slot = scheme?.slot ?? 'undeclared';
      if (slots.get(slot)) continue;
      const credential = scheme && completeCredential(scheme);
      slots.set(slot, credential && { scheme, credential, scopes });
    }
    const chosen = [...slots.values()];
    if (chosen.every((filled) => filled !== undefined)) return chosen;
  }
  return [];
}
