import type { Action } from '@oas/model';
import { schemaOf } from '../arguments/layout.ts';
import { firstParagraph } from '../descriptions.ts';
import { type Shapes, valuesOf } from '../schemas/shape.ts';
import type { Intent, Vocabulary } from './vocabulary.ts';
import { wordsOf } from './words.ts';

/** What the search knows of one action. */
export interface Entry {
  action: Action;
  intent: Intent;
  /** Each of its words, and how much the best place where it stands counts. */
  weights: Map<string, number>;
  /** The ways in which it is named, without plain verbs. A request that covers one of them means this action. */
  titles: string[][];
}

const WEIGHTS = { title: 1, place: 0.7, input: 0.45, description: 0.35 };

/** A longer first sentence is prose, not a title. */
const MAX_TITLE_WORDS = 10;

/** Reads an action. */
export function entryOf(action: Action, shapes: Shapes, { plainVerbs }: Vocabulary): Entry {
  const paragraph = firstParagraph(action.description);
  const name = wordsOf(action.name);
  const headline = wordsOf(action.summary || (paragraph.split('. ', 1)[0] ?? ''));
  const isTitle = headline.length <= MAX_TITLE_WORDS;

  const weights = new Map<string, number>();
  const places: [number, string[]][] = [
    [WEIGHTS.description, wordsOf(paragraph.slice(0, 400))],
    [WEIGHTS.input, wordsOf(inputWords(action, shapes))],
    [WEIGHTS.place, [...wordsOf(`${action.path} ${action.tags?.join(' ') ?? ''}`), ...headline]],
    [WEIGHTS.title, isTitle ? [...name, ...headline] : name],
  ];
  for (const [weight, words] of places) for (const word of words) weights.set(word, weight);

  const titles = [name, headline].map((words) => [...new Set(words)].filter((word) => !plainVerbs.has(word)));
  const verbs = [...headline.slice(0, 1), ...name].flatMap((word) => plainVerbs.get(word)?.[0] ?? []);
  return { action, weights, titles: titles.filter((words) => words.length > 0), intent: intentOf(action, verbs) };
}

/** The names and listed values of the inputs: "close" is often only a value of `state`. */
function inputWords({ parameters, body }: Action, shapes: Shapes): string {
  const { properties } = shapes.of([schemaOf(Object.values(body?.content ?? {})[0])]);
  const values = [...properties.values()].flatMap(
    (schemas) => valuesOf(shapes.of(schemas), 'enum')[0]?.slice(0, 8) ?? [],
  );
  const texts = values.filter((value) => typeof value === 'string');
  return [...parameters.map(({ name }) => name), ...properties.keys(), ...texts].join(' ');
}

/** By the method where that is telling, else by the action's own verbs, else by whether its path ends in an id. */
function intentOf({ method, effect, path }: Action, verbs: Intent[]): Intent {
  const namesOne = /\}(\.\w+)?\/?$/.test(path);
  if (effect === 'read') return verbs.includes('list') || (!namesOne && /s(\.\w+)?\/?$/.test(path)) ? 'list' : 'get';
  if (method === 'DELETE') return 'delete';
  if (method === 'PATCH') return 'update';
  const verb = verbs.find((intent) => intent !== 'get' && intent !== 'list');
  if (method === 'POST' && namesOne && verb !== 'delete') return 'update';
  return verb ?? (method === 'PUT' ? 'update' : 'create');
}
