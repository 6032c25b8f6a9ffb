import type { Entry } from './entry.ts';
import type { Part, Request } from './request.ts';
import type { Vocabulary } from './vocabulary.ts';

/** One word of a request, in the words of an API. */
export interface Term {
  /** The stems that stand for it, each with how well it does. */
  stems: { stem: string; fit: number }[];
  part: Part;
  /** How much it tells of which action is meant. */
  importance: number;
}

/** The words of one API. */
export interface Lexicon {
  /** How well a stem tells actions apart. */
  rarity(stem: string): number;
  /** Leaves out the words for which the API has none. */
  termsOf(request: Request): Term[];
}

const EMPHASIS: Record<Part, number> = { object: 1, setting: 0.7, specialVerb: 0.7, pronoun: 0.4, plainVerb: 0.25 };
const SYNONYM_FIT = 0.75;
const PREFIX_FIT = 0.7;
const MIN_PREFIX_LENGTH = 4;

/** Counts the words of the entries. */
export function lexiconOf(entries: Entry[], { synonyms }: Vocabulary): Lexicon {
  const frequencies = new Map<string, number>();
  for (const { weights } of entries) {
    weights.forEach((weight, stem) => {
      frequencies.set(stem, (frequencies.get(stem) ?? 0) + weight ** 2);
    });
  }
  const known = [...frequencies.keys()];

  // The root keeps one rare word from outweighing the noun of the request.
  const rarity = (stem: string): number => Math.sqrt(Math.log(1 + entries.length / (1 + (frequencies.get(stem) ?? 0))));

  function termsOf({ words }: Request): Term[] {
    return words.flatMap(({ stem: word, part }, index) => {
      // An API may write as one word what a request writes as two, and "star" may be only the start of "stargazer".
      const joined = [`${words[index - 1]?.stem}${word}`, `${word}${words[index + 1]?.stem}`];
      const longer = word.length < MIN_PREFIX_LENGTH ? [] : known.filter((stem) => stem.startsWith(word));
      const stems = [
        ...[word, ...joined].map((stem) => ({ stem, fit: 1 })),
        ...(synonyms.get(word) ?? []).map((stem) => ({ stem, fit: SYNONYM_FIT })),
        ...longer.map((stem) => ({ stem, fit: PREFIX_FIT })),
      ].filter(({ stem }) => frequencies.has(stem));
      if (stems.length === 0) return [];
      const telling = frequencies.has(word) ? rarity(word) : Math.min(...stems.map(({ stem }) => rarity(stem)));
      return { stems, part, importance: EMPHASIS[part] * telling };
    });
  }

  return { rarity, termsOf };
}
