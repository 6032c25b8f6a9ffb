import { OasError } from '@oas/core';
import type { Manifest } from '@oas/model';
import { asciiWords } from './words.ts';

const MAX_GUESSED_WORDS = 3;

/** The id that the user gave, which also opens the environment to the connector. */
export function givenId(id: string): Required<Pick<Manifest, 'id' | 'envPrefix'>> {
  if (/^[a-z][a-z0-9_]*$/.test(id)) return { id, envPrefix: id.toUpperCase() };
  throw new OasError('usage', `invalid id ${JSON.stringify(id)}: it must match [a-z][a-z0-9_]*`, {
    hint: `try ${guessId(id)}`,
  });
}

/** An id made from the start of a title. It reads no variables: a document must not choose which secret it gets. */
export function guessId(title: string): string {
  const id = asciiWords(title.toLowerCase()).slice(0, MAX_GUESSED_WORDS).join('_');
  if (id === '') return 'api';
  return /^\d/.test(id) ? `api_${id}` : id;
}
