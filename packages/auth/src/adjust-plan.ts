import { nearest, OasError } from '@oas/core';
import { type AuthPart, partFor } from './schemes/scheme.ts';
import type { AuthPlan, PlanAdjustments } from './types.ts';

/** A manifest's auth plan as one client uses it: with its pins, its prefixes, its servers, its region and all its variables. */
export function adjustPlan(plan: AuthPlan, adjustments: PlanAdjustments, parts: readonly AuthPart[]): AuthPlan {
  const { authSchemes, authPrefixes = {} } = adjustments;
  const known = Object.keys(plan.schemes);
  for (const name of [...(authSchemes ?? []), ...Object.keys(authPrefixes)]) {
    if (known.includes(name)) continue;
    const suggestion = nearest(name, known);
    throw new OasError('usage', `the document has no security scheme "${name}"`, {
      hint: suggestion ? `did you mean ${suggestion}?` : `it has: ${known.join(', ') || 'none'}`,
    });
  }
  const schemes = Object.entries(plan.schemes).map(([name, scheme]) => [
    name,
    {
      ...scheme,
      ...partFor(scheme, parts).adjust?.(scheme, adjustments, plan),
      ...(Object.hasOwn(authPrefixes, name) && { prefix: authPrefixes[name] }),
    },
  ]);
  return { ...plan, schemes: Object.fromEntries(schemes), pinned: authSchemes?.length ? authSchemes : plan.pinned };
}
