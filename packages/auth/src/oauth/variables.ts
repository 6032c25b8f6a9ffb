import type { Environment } from '@oas/core';
import type { AuthPlan, SecurityScheme } from '../types.ts';

type Variables = NonNullable<SecurityScheme['env']>;

/**
 * All the variables of an OAuth scheme. Those for the token URL, the scope and further parameters are named like the
 * client id's, so no manifest needs to list them. A scheme whose document has no token URL is given a client here too.
 */
export function oauthVariables({ env = {} }: SecurityScheme, { schemes }: AuthPlan, envPrefix: string): Variables {
  const taken = new Set(Object.values(schemes).flatMap((scheme) => scheme.env?.clientId ?? []));
  const short = `${envPrefix}_`;
  const ownStems = [...stemsOf(env.value, 'ACCESS_TOKEN').filter((stem) => stem !== short), short];
  const stems = env.clientId
    ? stemsOf(env.clientId, 'CLIENT_ID')
    : ownStems.filter((stem) => !taken.has(`${stem}CLIENT_ID`));
  const named = (kind: string): string[] => stems.map((stem) => stem + kind);
  return {
    clientId: named('CLIENT_ID'),
    clientSecret: named('CLIENT_SECRET'),
    refreshToken: named('REFRESH_TOKEN'),
    tokenUrl: named('TOKEN_URL'),
    scope: named('SCOPE'),
    tokenParams: named('TOKEN_PARAMS'),
    ...env,
  };
}

/** The token URLs that are set in variables. The user gave them, so they are trusted as a base URL is. */
export function givenTokenUrls({ schemes }: AuthPlan, env: Environment): string[] {
  const variables = Object.values(schemes).flatMap((scheme) => scheme.env?.tokenUrl ?? []);
  return variables.flatMap((variable) => env[variable]?.trim() || []);
}

const stemsOf = (names: readonly string[] | undefined, kind: string): string[] =>
  (names ?? []).flatMap((name) => (name.endsWith(kind) ? name.slice(0, -kind.length) : []));
