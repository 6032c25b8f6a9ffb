import type { Action, Schema } from '@oas/model';
import { keywordValues } from '@oas/model';
import { schemaOf } from '../arguments/layout.ts';
import { firstParagraph } from '../descriptions.ts';
import type { Shapes } from '../schemas/shape.ts';
import { responseFields, variantsOf } from '../schemas/variants.ts';
import type { Intent, Vocabulary } from './vocabulary.ts';
import { searchWords } from './words.ts';

/** What the search knows of one action. */
export interface Entry {
  action: Action;
  intent: Intent;
  /** Each of its words, and how much the best place where it stands counts. */
  weights: Map<string, number>;
  /** The ways in which it is named, without plain verbs. A request that covers one of them means this action. */
  titles: string[][];
  /** The last fixed segment of its path: what it acts on, where the other segments only say whose that is. */
  subject: string[];
}

interface Input {
  name: string;
  description: string;
  /** Its listed values: "close" is often only a value of `state`. */
  values: string[];
}

const WEIGHTS = { title: 1, place: 0.7, choice: 0.7, input: 0.45, description: 0.35, detail: 0.2 };

/** A longer first sentence is prose, not a title. */
const MAX_TITLE_WORDS = 10;

/** A longer list of values is data, such as currencies. */
const MAX_VALUES = 16;

/** The start of an input's description says what it is; the rest is rules. */
const INPUT_DESCRIPTION_LENGTH = 100;

/** Reads an action. */
export function entryOf(action: Action, shapes: Shapes, { plainVerbs }: Vocabulary): Entry {
  const paragraph = firstParagraph(action.description);
  const name = searchWords(action.name);
  const summary = action.summary || (paragraph.split('. ', 1)[0] ?? '');
  const headline = searchWords(summary);
  const inputs = inputsOf(action, shapes);
  const segments = action.path.split('/').filter((segment) => !/\{|^(api|v?[\d.-]*)$/.test(segment));

  // From the least weight to the most, so that a word keeps that of its best place.
  const weights = new Map<string, number>();
  function note(weight: number, texts: string[]): void {
    for (const text of texts) for (const word of searchWords(text)) weights.set(word, weight);
  }
  note(WEIGHTS.detail, [action.description?.slice(0, 1_000) ?? '', ...outputNames(action, shapes)]);
  for (const { description } of inputs) note(WEIGHTS.detail, [description]);
  note(WEIGHTS.description, [paragraph.slice(0, 400)]);
  for (const { name } of inputs) note(WEIGHTS.input, [name]);
  // What a write can be set to is something that it does, such as `type: reboot`.
  for (const { values } of inputs) note(action.effect === 'read' ? WEIGHTS.input : WEIGHTS.choice, values);
  note(WEIGHTS.place, [action.path, ...(action.tags ?? []), summary]);
  note(WEIGHTS.title, headline.length <= MAX_TITLE_WORDS ? [action.name, summary] : [action.name]);

  const telling = (words: readonly string[]): string[] => [...new Set(words)].filter((word) => !plainVerbs.has(word));
  // The last two segments name the resource and its owner, however long-winded the action's name is.
  const titles = [name, headline, searchWords(segments.slice(-2).join(' '))].map(telling);
  const verbs = [...headline.slice(0, 1), ...name].flatMap((word) => plainVerbs.get(word)?.[0] ?? []);
  return {
    action,
    intent: intentOf(action, verbs),
    weights,
    titles: titles.filter((words) => words.length > 0),
    subject: telling(searchWords(segments.at(-1) ?? '')),
  };
}

/** The parameters and the body's properties. */
function inputsOf({ parameters, body }: Action, shapes: Shapes): Input[] {
  function inputOf(name: string, schemas: (Schema | undefined)[], own?: string): Input {
    const shape = { parts: shapes.partsOf(schemas) };
    const description = own ?? keywordValues(shape, 'description')[0] ?? '';
    const values = keywordValues(shape, 'enum')[0]?.slice(0, MAX_VALUES) ?? [];
    return {
      name,
      description: description.slice(0, INPUT_DESCRIPTION_LENGTH),
      values: values.filter((value) => typeof value === 'string'),
    };
  }
  const variants = variantsOf(shapes, [schemaOf(Object.values(body?.content ?? {})[0])]);
  return [
    ...parameters.map(({ name, schema, description }) => inputOf(name, [schema], description)),
    ...variants.flatMap(({ properties }) => [...properties].map(([name, schemas]) => inputOf(name, schemas))),
  ];
}

/** A question may name only the field that answers it. */
function outputNames(action: Action, shapes: Shapes): string[] {
  return action.effect === 'read' ? responseFields(shapes, action) : [];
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
