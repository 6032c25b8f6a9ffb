import { environment } from '@oas/core';
import type { Reader, Scheme } from '../schemes/scheme.ts';
import type { AuthOptions, AuthPlan, Credentials } from '../types.ts';
import { credentialInEnvironment } from './environment.ts';
import { createSorter } from './given.ts';

/** Makes the function that reads credentials given in code, or with none the environment's. */
export function createReaders(
  plan: AuthPlan,
  schemes: Map<string, Scheme>,
  undeclared: Scheme | undefined,
  options: AuthOptions,
): (given: Credentials | undefined) => Reader {
  const { env = environment() } = options;
  const sortByScheme = createSorter(plan, schemes, undeclared, options);
  return (given) => {
    if (given === undefined) return (scheme) => credentialInEnvironment(scheme, env);
    const sorted = sortByScheme(given);
    return (scheme) => sorted.get(scheme) ?? {};
  };
}
