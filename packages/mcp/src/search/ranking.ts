import type { Action, Manifest } from '@oas/model';
import { Shapes } from '../schemas/shape.ts';
import { type Entry, entryOf } from './entry.ts';
import { priorsOf } from './priors.ts';
import { type Request, readRequest } from './request.ts';
import { type Lexicon, lexiconOf, type Term } from './terms.ts';
import { type Intent, loadVocabulary } from './vocabulary.ts';

/** The actions that best fit a plain request, best first. */
export type Search = (query: string, limit: number) => Action[];

/** What counts towards a score, beside the share of the request that an action covers, which counts 1. */
const SCORES = { title: 0.45, subject: 0.1, intent: 0.4, secondIntent: 0.25, otherEffect: -0.1 };

/**
 * Indexes the actions of a manifest. Counting word matches, as BM25 does, is not enough here: requests are short, an API
 * has dozens of actions on one noun, and its verbs are not the user's. So an action also scores for having no words
 * that the request lacks, for acting on the request's object, and for doing the kind of thing that its verb asks for.
 */
export function createSearch({ actions, $defs }: Manifest): Search {
  const vocabulary = loadVocabulary();
  const shapes = new Shapes($defs);
  const entries = actions.map((action) => entryOf(action, shapes, vocabulary));
  const lexicon = lexiconOf(entries, vocabulary);
  const priors = priorsOf(actions);

  return (text, limit) => {
    const query = text.slice(0, 1_000).trim();
    const fitOf = judge(readRequest(query, vocabulary), lexicon);
    return entries
      .flatMap((entry, index) => {
        const { action } = entry;
        const fit = action.name === query || action.operationId === query ? Number.MAX_VALUE : fitOf(entry);
        return fit === undefined ? [] : { action, score: fit + (priors[index] ?? 0) };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
      .map(({ action }) => action);
  };
}

/** How well an entry fits the request; undefined if they share no word. */
function judge(request: Request, { termsOf, rarity }: Lexicon): (entry: Entry) => number | undefined {
  const terms = termsOf(request);
  const asked = bestFits(terms);
  const askedOutsideSetting = bestFits(terms.filter(({ part }) => part !== 'setting'));
  const shareIn = (fits: Map<string, number>, words: string[]): number =>
    share(words, rarity, (word) => fits.get(word) ?? 0);

  return ({ intent, weights, titles, subject }) => {
    const fitOf = ({ stems }: Term): number =>
      stems.reduce((best, { stem, fit }) => Math.max(best, fit * (weights.get(stem) ?? 0)), 0);
    const covered = share(terms, (term) => term.importance, fitOf);
    if (covered === 0) return undefined;
    return (
      covered +
      SCORES.title * Math.max(0, ...titles.map((title) => shareIn(asked, title))) +
      SCORES.subject * shareIn(askedOutsideSetting, subject) +
      intentFit(intent, request.intents)
    );
  };
}

/** Each stem of the terms, with its best fit to any of them. */
function bestFits(terms: Term[]): Map<string, number> {
  const worstFirst = terms.flatMap(({ stems }) => stems).sort((a, b) => a.fit - b.fit);
  return new Map(worstFirst.map(({ stem, fit }) => [stem, fit]));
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
