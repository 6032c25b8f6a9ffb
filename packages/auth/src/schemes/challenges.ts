/** One challenge of a `WWW-Authenticate` header. The scheme and the parameter names are in lower case. */
export interface Challenge {
  scheme: string;
  parameters: Map<string, string>;
}

/** A word alone starts a challenge; one with `=` and a value is a parameter of it. */
const ELEMENT = /([^\s,="]+)(?:\s*(=)\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g;

/** RFC 9110 section 11.6.1. */
export function parseChallenges(header: string | string[] = []): Challenge[] {
  const challenges: Challenge[] = [];
  for (const [, word = '', equals, quoted, bare = ''] of String(header).matchAll(ELEMENT)) {
    const name = word.toLowerCase();
    if (equals) challenges.at(-1)?.parameters.set(name, quoted?.replace(/\\(.)/g, '$1') ?? bare);
    else challenges.push({ scheme: name, parameters: new Map() });
  }
  return challenges;
}
