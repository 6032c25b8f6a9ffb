import { secretIn } from '@oas/core';
import type { Action, Input } from '@oas/model';

/** Makes the function that finds credentials in an input, if the action has a parameter or field that can hold one. */
export function planInputSecrets({ parameters, body }: Action): ((input: Input) => string[]) | undefined {
  const carriers = parameters.filter(({ credential, name }) => credential || /^authorization$/i.test(name));
  const places = [...carriers, ...(body?.credentialFields ?? []).map((name) => ({ in: 'body' as const, name }))];
  if (places.length === 0) return undefined;
  return (input) =>
    places.flatMap((place) =>
      Object.entries(input[place.in] ?? {}).flatMap(([name, value]) =>
        typeof value === 'string' && name.toLowerCase() === place.name.toLowerCase() ? secretIn(name, value) : [],
      ),
    );
}
