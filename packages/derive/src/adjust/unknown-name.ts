import { nearest, OasError } from '@oas/core';

/** The error for a name that the manifest does not have. */
export function unknownName(kind: string, name: string, known: string[]): OasError {
  const likely = nearest(name, known);
  const choices = known.length <= 10 ? `there is ${known.join(', ') || 'none'}` : undefined;
  return new OasError('usage', `unknown ${kind} ${JSON.stringify(name)}`, {
    hint: likely ? `did you mean ${likely}?` : choices,
  });
}
