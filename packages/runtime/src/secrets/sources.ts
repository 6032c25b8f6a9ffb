import type { AuthPlan } from '@oas/auth';

/** A shorter value turns up by chance. */
const SHORTEST_UNSENT = 8;

const SECRET_PARTS = ['value', 'clientSecret', 'refreshToken', 'secretAccessKey', 'sessionToken'] as const;

/** The headers that carry a plan's API keys, in lower case. */
export function keyHeadersOf({ schemes }: AuthPlan): Set<string> {
  return new Set(
    Object.values(schemes).flatMap((scheme) => (scheme.in === 'header' && scheme.name?.toLowerCase()) || []),
  );
}

/** The headers, parameters and cookies that carry a plan's API keys, in lower case. */
export function wireNamesOf({ schemes }: AuthPlan): Set<string> {
  return new Set(Object.values(schemes).flatMap(({ name }) => name?.toLowerCase() || []));
}

/** The secrets that a plan's variables hold just now, but for those so short that they would turn up by chance. */
export function secretsInEnvironment({ schemes }: AuthPlan, env: Record<string, string | undefined>): string[] {
  return Object.values(schemes)
    .flatMap(({ env: variables }) => SECRET_PARTS.flatMap((part) => variables?.[part] ?? []))
    .map((variable) => env[variable]?.trim() ?? '')
    .filter((secret) => secret.length >= SHORTEST_UNSENT);
}
