import type { Action, Effect } from '@oas/model';
import { Names, wordsOf } from './names.ts';

const READING = new Names(`list search query find get describe fetch scan lookup filter browse read retrieve select
  history`);

/** Verbs of change, also those that hand out a list while they do. */
const WRITING = new Names(`create add insert update upsert modify put set delete remove purge destroy clear send submit
  publish pay cancel approve apply execute start generate migrate consume pop dequeue receive acknowledge ack reserve
  assign mark revoke reset enable disable`);

/** Verbs of change that give way to a verb of reading, as in `transferList` and `runQuery`. */
const ALSO_NOUNS = new Names(
  'import upload charge transfer refund archive move merge run trigger process claim lease invite',
);

/** What an action's own verb says that it does: in its name, the last part of its path, or the start of its summary. */
export function effectByVerb({ operationId = '', path, summary = '' }: Action): Effect | undefined {
  const own = wordsOf(operationId.split(/[/.:]|_(?=[A-Z])/).at(-1) ?? '');
  const last = wordsOf(path.split(/[/.:=]/).findLast((part) => /^\w/.test(part)) ?? '');
  const opening = wordsOf(summary)[0]?.replace(/s$/, '') ?? '';
  // A lone `run` or `execute` names no deed.
  const words = [...(/^(run|execute)$/.test(own.join()) ? [] : own), ...last, opening];
  const verb = words.find((word) => READING.has(word) || WRITING.has(word));
  if (verb !== undefined) return READING.has(verb) ? 'read' : 'write';
  return words.some((word) => ALSO_NOUNS.has(word)) ? 'write' : undefined;
}
