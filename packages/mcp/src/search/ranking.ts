import type { Action, Manifest } from '@oas/model';
import { Shapes } from '../schemas/shape.ts';
import { type Entry, entryOf } from './entry.ts';
import { type Intent, loadVocabulary } from './vocabulary.ts';
import { wordsOf } from './words.ts';

/** The actions that best fit a plain request, best first. */
export type Search = (query: string, limit: number) => Action[];

/** One word of a request: the stems that stand for it, each with how well it does, and how much it tells. */
interface Term {
  stems: Map<string, number>;
  importance: number;
}

/** What counts towards a score, beside the share of the request that an action covers, which counts 1. */
const SCORES = { titleCovered: 0.45, intent: 0.35, secondIntent: 0.2, deprecated: -0.1, pathSegment: -0.004 };
const SYNONYM_FIT = 0.75;
const SPECIAL_VERB_IMPORTANCE = 0.6;
const PLAIN_VERB_IMPORTANCE = 0.15;
const MAX_QUERY_WORDS = 32;

/**
 * Indexes the actions of a manifest. Counting word matches, as BM25 does, is not enough here: requests are short, an API
 * has dozens of actions on one noun, and its verbs are not the user's. So an action also scores for having no words
 * that the request lacks, and for doing the kind of thing that the request's verb asks for.
 */
export function createSearch({ actions, $defs }: Manifest): Search {
  const vocabulary = loadVocabulary();
  const { plainVerbs, specialVerbs, synonyms } = vocabulary;
  const shapes = new Shapes($defs);
  const entries = actions.map((action) => entryOf(action, shapes, vocabulary));

  const frequencies = new Map<string, number>();
  for (const { weights } of entries) {
    for (const [word, weight] of weights) frequencies.set(word, (frequencies.get(word) ?? 0) + weight ** 2);
  }
  // The root keeps one rare word from outweighing the noun of the request.
  const rarity = (word: string): number => Math.sqrt(Math.log(1 + entries.length / (1 + (frequencies.get(word) ?? 0))));

  function termsOf(words: string[], verb: string | undefined): Term[] {
    return words.flatMap((word, index) => {
      // An API may write as one word what a request writes as two, and the other way round.
      const joined = [`${words[index - 1]}${word}`, `${word}${words[index + 1]}`];
      const fits = [
        ...(synonyms.get(word) ?? []).map((stem) => [stem, SYNONYM_FIT] as const),
        ...[...joined, word].map((stem) => [stem, 1] as const),
      ];
      const stems = new Map(fits.filter(([stem]) => frequencies.has(stem)));
      if (stems.size === 0) return [];
      const role = plainVerbs.has(word) ? PLAIN_VERB_IMPORTANCE : word === verb ? SPECIAL_VERB_IMPORTANCE : 1;
      return { stems, importance: role * rarity(stems.has(word) ? word : ([...stems.keys()][0] ?? word)) };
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
    const intentFit = intents[0] === intent ? SCORES.intent : intents.includes(intent) ? SCORES.secondIntent : 0;
    const handicap = (action.deprecated ? SCORES.deprecated : 0) + SCORES.pathSegment * action.path.split('/').length;
    return Math.max(Number.MIN_VALUE, covered + SCORES.titleCovered * titleCovered + intentFit + handicap);
  }

  return (request, limit) => {
    const query = request.slice(0, 1_000).trim();
    const words = [...new Set(wordsOf(query))].slice(0, MAX_QUERY_WORDS);
    // A plural is a noun, though "orders" and "comments" have the stems of verbs.
    const verb = wordsOf(query.replace(/\b\w+[^\Wsu]s\b/g, '')).find(
      (word) => plainVerbs.has(word) || specialVerbs.has(word),
    );
    const intents = intentsOf(query, verb === undefined ? [] : (plainVerbs.get(verb) ?? specialVerbs.get(verb) ?? []));
    const terms = termsOf(words, verb);
    const asked = new Map(terms.flatMap(({ stems }) => [...stems]).sort(([, a], [, b]) => a - b));
    const isNamed = ({ name, operationId }: Action): boolean => name === query || operationId === query;
    return entries
      .map((entry) => ({
        action: entry.action,
        score: isNamed(entry.action) ? Number.MAX_VALUE : score(entry, terms, asked, intents),
      }))
      .filter((each) => each.score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
      .map(({ action }) => action);
  };
}

/** A request to read, or one with no verb, asks for a list if it speaks of several things. */
function intentsOf(query: string, ofVerb: Intent[]): Intent[] {
  if (ofVerb.length > 0 && !ofVerb.includes('get')) return ofVerb;
  const [subject = ''] = query.split(/ (?:of|in|for|on|from|by) /i, 1);
  return /\b(all|every)\b|[^su]s$/i.test(subject.trim()) ? ['list', 'get'] : ofVerb;
}

/** The mean of `fit` over the items, by their weight. */
function share<T>(items: T[], weightOf: (item: T) => number, fit: (item: T) => number): number {
  const total = items.reduce((sum, item) => sum + weightOf(item), 0);
  return total === 0 ? 0 : items.reduce((sum, item) => sum + weightOf(item) * fit(item), 0) / total;
}
