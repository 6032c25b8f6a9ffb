import type { Action, Manifest } from '@oas/model';
import { wordsOf } from './words.ts';

/** The actions that best fit a plain request, best first. */
export type Search = (query: string, limit: number) => Action[];

/** Indexes the actions of a manifest. */
export function createSearch({ actions }: Manifest): Search {
  const texts = actions.map((action) => ({
    action,
    words: new Set(wordsOf(`${action.name} ${action.summary ?? ''}`)),
  }));
  return (query, limit) => {
    const wanted = wordsOf(query);
    return texts
      .map(({ action, words }) => ({ action, score: wanted.filter((word) => words.has(word)).length }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
      .map(({ action }) => action);
  };
}
