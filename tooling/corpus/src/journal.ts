import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Outcome } from './outcome.ts';

/** The latest outcome of each document that the file holds. */
export function readJournal(path: string): Map<string, Outcome> {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  const outcomes = lines.map((line): Outcome => JSON.parse(line));
  return new Map(outcomes.map((outcome) => [outcome.document, outcome]));
}

/** Adds outcomes to the file, one a line. */
export function appendToJournal(path: string, outcomes: Outcome[]): void {
  appendFileSync(path, outcomes.map((outcome) => `${JSON.stringify(outcome)}\n`).join(''));
}
