import type { Action, AuthPlan, Definitions, Parameter } from '@oas/model';
import { defined } from '../reading/fields.ts';
import { AUTHORIZATION, placeOf, schemePlace, withRepeatedSchemes } from './repeated-schemes.ts';
import { withTokenParameters } from './token-parameters.ts';
import { byUse, type Schemes } from './usage.ts';
import { listSecrets, withVariables } from './variables.ts';

/** Makes the auth plan, and marks the inputs that credentials stand for. */
export function planAuth(
  declared: Schemes,
  plainActions: Action[],
  definitions: Definitions,
  envPrefix: string | undefined,
): { auth: AuthPlan; actions: Action[] } {
  const schemes = withAuthorizationKey(declared, plainActions);
  const defaultScheme = byUse(declared, plainActions)[0]?.[0] ?? Object.keys(schemes)[0];
  const marked = withRepeatedSchemes(plainActions, schemes, defaultScheme);
  const actions = withTokenParameters(marked, definitions, defaultScheme);
  const plan = { schemes: withVariables(schemes, actions, envPrefix), ...defined({ defaultScheme }) };
  return { auth: { ...plan, secrets: listSecrets(plan, actions) }, actions };
}

/** An `Authorization` header parameter that no scheme fills counts as a declared API key. */
function withAuthorizationKey(schemes: Schemes, actions: Action[]): Schemes {
  if (Object.values(schemes).some((scheme) => schemePlace(scheme) === AUTHORIZATION)) return schemes;
  const isAuthorization = (item: Parameter): boolean => item.in === 'header' && placeOf(item) === AUTHORIZATION;
  const parameter = actions
    .find(({ security, parameters }) => security?.length !== 0 && parameters.some(isAuthorization))
    ?.parameters.find(isAuthorization);
  if (!parameter) return schemes;
  let name = 'Authorization';
  while (Object.hasOwn(schemes, name)) name += 'Header';
  const description = defined({ description: parameter.description });
  return { ...schemes, [name]: { type: 'apiKey', in: 'header', name: 'Authorization', ...description, env: {} } };
}
