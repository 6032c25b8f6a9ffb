import type { Action, Manifest } from '@oas/model';
import { Shapes } from '../schemas/shape.ts';
import { type Entry, entryOf } from './entry.ts';
import { type Request, readRequest } from './request.ts';
import { type Intent, loadVocabulary } from './vocabulary.ts';

/** The actions that best fit a plain request, best first. */
export type Search = (query: string, limit: number) => Action[];

/** One word of a request: the stems that stand for it, each with how well it does, and how much it tells. */
interface Term {
  stems: Map<string, number>;
  importance: number;
}

/** What counts towards a score, beside the share of the request that an action covers, which counts 1. */
const SCORES = {
  titleCovered: 0.45,
  intent: 0.35,
  secondIntent: 0.2,
  otherEffect: -0.1,
  unsettled: -0.1,
  pathSegment: -0.004,
};
const SYNONYM_FIT = 0.75;
const PREFIX_FIT = 0.6;
const MIN_PREFIX_LENGTH = 4;

/**
 * Indexes the actions of a manifest. Counting word matches, as BM25 does, is not enough here: requests are short, an API
 * has dozens of actions on one noun, and its verbs are not the user's. So an action also scores for having no words
 * that the request lacks, and for doing the kind of thing that the request's verb asks for.
 */
export function createSearch({ actions, $defs }: Manifest): Search {
  const vocabulary = loadVocabulary();
  const shapes = new Shapes($defs);
  const entries = actions.map((action) => entryOf(action, shapes, vocabulary));

  const frequencies = new Map<string, number>();
  for (const { weights } of entries) {
    for (const [word, weight] of weights) frequencies.set(word, (frequencies.get(word) ?? 0) + weight ** 2);
  }
  // The root keeps one rare word from outweighing the noun of the request.
  const rarity = (word: string): number => Math.sqrt(Math.log(1 + entries.length / (1 + (frequencies.get(word) ?? 0))));

  const known = [...frequencies.keys()];

  function termsOf({ words }: Request): Term[] {
    return words.flatMap(({ stem: word, emphasis }, index) => {
      // An API may write as one word what a request writes as two, and "star" may be only the start of "stargazer".
      const joined = [`${words[index - 1]?.stem}${word}`, `${word}${words[index + 1]?.stem}`];
      const longer = word.length < MIN_PREFIX_LENGTH ? [] : known.filter((stem) => stem.startsWith(word));
      const fits = [
        ...longer.map((stem) => [stem, PREFIX_FIT] as const),
        ...(vocabulary.synonyms.get(word) ?? []).map((stem) => [stem, SYNONYM_FIT] as const),
        ...[...joined, word].map((stem) => [stem, 1] as const),
      ];
      const stems = new Map(fits.filter(([stem]) => frequencies.has(stem)));
      if (stems.size === 0) return [];
      return {
        stems,
        importance: emphasis * (stems.has(word) ? rarity(word) : Math.min(...[...stems.keys()].map(rarity))),
      };
    });
  }

  function score(
    { action, intent, weights, titles }: Entry,
    terms: Term[],
    asked: Map<string, number>,
    intents: Intent[],
  ): number {
    const fitOf = ({ stems }: Term): number =>
      Math.max(...[...stems].map(([stem, fit]) => fit * (weights.get(stem) ?? 0)));
    const covered = share(terms, (term) => term.importance, fitOf);
    if (covered === 0) return 0;
    const titleCovered = Math.max(0, ...titles.map((title) => share(title, rarity, (word) => asked.get(word) ?? 0)));
    const isUnsettled = action.deprecated || /\/v\d+(alpha|beta)/.test(action.path);
    const handicap = (isUnsettled ? SCORES.unsettled : 0) + SCORES.pathSegment * action.path.split('/').length;
    return Math.max(
      Number.MIN_VALUE,
      covered + SCORES.titleCovered * titleCovered + intentFit(intent, intents) + handicap,
    );
  }

  return (text, limit) => {
    const query = text.slice(0, 1_000).trim();
    const request = readRequest(query, vocabulary);
    const terms = termsOf(request);
    const asked = new Map(terms.flatMap(({ stems }) => [...stems]).sort(([, a], [, b]) => a - b));
    const isNamed = ({ name, operationId }: Action): boolean => name === query || operationId === query;
    return entries
      .map((entry) => ({
        action: entry.action,
        score: isNamed(entry.action) ? Number.MAX_VALUE : score(entry, terms, asked, request.intents),
      }))
      .filter((each) => each.score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
      .map(({ action }) => action);
  };
}

/** Among actions that do something else, one that writes is the worse answer to a request to read, and the reverse. */
function intentFit(intent: Intent, asked: Intent[]): number {
  const [likeliest] = asked;
  if (likeliest === undefined) return 0;
  if (asked.includes(intent)) return intent === likeliest ? SCORES.intent : SCORES.secondIntent;
  const reads = (each: Intent): boolean => each === 'get' || each === 'list';
  return reads(intent) === reads(likeliest) ? 0 : SCORES.otherEffect;
}

/** The mean of `fit` over the items, by their weight. */
function share<T>(items: T[], weightOf: (item: T) => number, fit: (item: T) => number): number {
  const total = items.reduce((sum, item) => sum + weightOf(item), 0);
  return total === 0 ? 0 : items.reduce((sum, item) => sum + weightOf(item) * fit(item), 0) / total;
}
