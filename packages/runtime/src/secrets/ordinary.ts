import { isSecretName } from '@oas/core';

/** Anything shorter turns up by chance. */
const SHORT = 8;

/** From this length on, words and digits are a passphrase or a key. */
const LONG = 16;

/** Words in their natural case, each perhaps with a number after it: `admin`, `John.Doe`, `user42`, `123456`. */
const WORD = /^(\p{Lu}?\p{Ll}+(\p{Lu}\p{Ll}{2,})?|\p{Lu}+|\p{Lo}+)?\d*$/u;
const SEPARATOR = /[-_. ]/;
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{5}/i;
/** Letters that make one sound, as in `lightspeed` and `strengths`. */
const ONE_SOUND = /[st]?ch|[gpst]h|ng|ck|st/gi;
const EMAIL_ADDRESS = /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/;

/**
 * Whether a secret could also be data that has nothing to do with it: a short text, a word, a name, a number or an
 * e-mail address. `password` and `john-doe` could. `tk_9f8e7d6c` and `my-secret` could not.
 */
export function couldBeData(secret: string): boolean {
  if (secret.length < SHORT) return true;
  if (secret.length >= LONG) return EMAIL_ADDRESS.test(secret);
  const words = secret.split(SEPARATOR);
  const callsItselfSecret = words.length > 1 && words.some(isSecretName);
  const isWords = words.every((word) => WORD.test(word)) && !UNPRONOUNCEABLE.test(secret.replace(ONE_SOUND, 'x'));
  return (isWords && !callsItselfSecret) || EMAIL_ADDRESS.test(secret);
}
