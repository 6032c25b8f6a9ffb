import { type Chosen, isComplete, type Reader, type Scheme } from './schemes/scheme.ts';
import type { AuthOptions, Credential, Security } from './types.ts';

type CompleteCredential = (scheme: Scheme) => Credential | undefined;

/** Those of the schemes that any of the alternatives names. */
export const schemesIn = (alternatives: Security, schemes: Iterable<Scheme>): Scheme[] =>
  [...schemes].filter(({ name }) => alternatives.some((requirement) => Object.hasOwn(requirement, name)));

/**
 * The first alternative whose credentials are all set, or nothing. A user to act as goes with whichever that is, since
 * the call would otherwise run as the administrator.
 */
export function choose(
  alternatives: Security,
  schemes: Map<string, Scheme>,
  read: Reader,
  options: AuthOptions,
): Chosen[] {
  const completeCredential: CompleteCredential = (scheme) => {
    const credential = read(scheme);
    return isComplete(scheme, credential, options) ? credential : undefined;
  };
  let chosen: Chosen[] = [];
  for (const requirement of alternatives) {
    const filled = fill(requirement, schemes, completeCredential);
    // An anonymous alternative is only what is left when no other is set.
    if (filled?.length) chosen = filled;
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
