import type { Action } from '@oas/model';
import { schemaOf } from '../arguments/layout.ts';
import { firstParagraph } from '../descriptions.ts';
import { type Shapes, valuesOf } from '../schemas/shape.ts';
import { responseFields, variantsOf } from '../schemas/variants.ts';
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

const WEIGHTS = { title: 1, place: 0.7, input: 0.45, description: 0.35, detail: 0.2 };

/** A longer first sentence is prose, not a title. */
const MAX_TITLE_WORDS = 10;

/** A longer list of values is data, such as currencies. */
const MAX_VALUES = 16;

/** Reads an action. */
export function entryOf(action: Action, shapes: Shapes, { plainVerbs }: Vocabulary): Entry {
  const paragraph = firstParagraph(action.description);
  const name = wordsOf(action.name);
  const headline = wordsOf(action.summary || (paragraph.split('. ', 1)[0] ?? ''));
  const isTitle = headline.length <= MAX_TITLE_WORDS;

  const weights = new Map<string, number>();
  const places: [number, string[]][] = [
    [WEIGHTS.detail, wordsOf(`${action.description?.slice(0, 1_000) ?? ''} ${outputWords(action, shapes)}`)],
    [WEIGHTS.description, wordsOf(paragraph.slice(0, 400))],
    [WEIGHTS.input, wordsOf(inputWords(action, shapes))],
    [WEIGHTS.place, [...wordsOf(`${action.path} ${action.tags?.join(' ') ?? ''}`), ...headline]],
    [WEIGHTS.title, isTitle ? [...name, ...headline] : name],
  ];
  for (const [weight, words] of places) for (const word of words) weights.set(word, weight);

  const titles = [name, headline, resourceWords(action)].map((words) =>
    [...new Set(words)].filter((word) => !plainVerbs.has(word)),
  );
  const verbs = [...headline.slice(0, 1), ...name].flatMap((word) => plainVerbs.get(word)?.[0] ?? []);
  return { action, weights, titles: titles.filter((words) => words.length > 0), intent: intentOf(action, verbs) };
}

/** The last two fixed segments of a path name the resource and its owner, however long-winded the action's name is. */
function resourceWords({ path }: Action): string[] {
  const segments = path.split('/').filter((segment) => !/\{|^(api|v?[\d.-]*)$/.test(segment));
  return wordsOf(segments.slice(-2).join(' '));
}

/** The names and listed values of the inputs: "close" is often only a value of `state`. */
function inputWords({ parameters, body }: Action, shapes: Shapes): string {
  const variants = variantsOf(shapes, [schemaOf(Object.values(body?.content ?? {})[0])]);
  const inputs = [
    ...parameters.map(({ name, schema }) => [name, [schema]] as const),
    ...variants.flatMap(({ properties }) => [...properties]),
  ];
  return inputs
    .flatMap(([name, schemas]) => [name, ...(valuesOf(shapes.of(schemas), 'enum')[0]?.slice(0, MAX_VALUES) ?? [])])
    .filter((word) => typeof word === 'string')
    .join(' ');
}

/** A question may name only the field that answers it. */
function outputWords(action: Action, shapes: Shapes): string {
  return action.effect === 'read' ? responseFields(shapes, action).join(' ') : '';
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
