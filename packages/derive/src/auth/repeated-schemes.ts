import {
  type Action,
  alternativesFor,
  type Parameter,
  type SecurityRequirement,
  type SecurityScheme,
} from '@oas/model';
import type { Schemes } from './usage.ts';

/** Where a parameter or a credential goes. Header names have no case. */
export function placeOf({ in: location, name }: { in: string; name: string }): string {
  return `${location} ${location === 'header' ? name.toLowerCase() : name}`;
}

/** The place of every credential but an API key or a certificate. */
export const AUTHORIZATION = placeOf({ in: 'header', name: 'Authorization' });

/** Where a scheme puts its credential. */
export function schemePlace({ type, in: location = 'header', name = '' }: SecurityScheme): string | undefined {
  if (type === 'mutualTLS') return undefined;
  return type === 'apiKey' ? placeOf({ in: location, name }) : AUTHORIZATION;
}

/** The parameter, as one that the caller need not give. */
export const asCredential = ({ required: _, ...parameter }: Parameter): Parameter => ({
  ...parameter,
  credential: true,
});

/**
 * Marks the parameters that repeat a scheme's name and place. Where the action's security does not list such a
 * scheme it is added, since nothing else would fill the parameter. An anonymous action keeps them as data.
 */
export function withRepeatedSchemes(actions: Action[], schemes: Schemes, defaultScheme: string | undefined): Action[] {
  const schemesAt = new Map<string | undefined, string[]>();
  for (const [name, scheme] of Object.entries(schemes)) {
    const place = schemePlace(scheme);
    schemesAt.set(place, [...(schemesAt.get(place) ?? []), name]);
  }
  return actions.map((action) => {
    if (action.security?.length === 0 || !action.parameters.some((item) => schemesAt.has(placeOf(item)))) return action;
    const alternatives = alternativesFor({ defaultScheme }, action.security);
    const listed = new Set(alternatives.flatMap(Object.keys));
    const unlisted: string[] = [];
    const parameters = action.parameters.map((parameter) => {
      const fillers = schemesAt.get(placeOf(parameter));
      if (!fillers) return parameter;
      if (!fillers.some((name) => listed.has(name))) unlisted.push(...fillers.slice(0, 1));
      return asCredential(parameter);
    });
    if (unlisted.length === 0) return { ...action, parameters };
    const added: SecurityRequirement = Object.fromEntries(unlisted.map((name) => [name, []]));
    const together = alternatives.map((alternative) => ({ ...alternative, ...added }));
    return { ...action, parameters, security: [...together, ...alternatives, ...(action.security ? [] : [added, {}])] };
  });
}
