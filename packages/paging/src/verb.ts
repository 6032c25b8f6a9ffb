import { wordsOf } from '@oas/core';
import { type Action, type Effect, ownName, READING_VERBS, WRITING_VERBS } from '@oas/model';
import { Names } from './names.ts';

const READING = new Names(`${READING_VERBS}
  scan filter select history`);

/** Verbs of change, also those that hand out a list while they do. */
const WRITING = new Names(`${WRITING_VERBS}
  update put pay start generate pop receive ack reserve`);

/** Verbs of change that give way to a verb of reading, as in `transferList` and `runQuery`. */
const ALSO_NOUNS = new Names(
  'import upload charge transfer refund archive move merge run trigger process claim lease invite',
);

/** Generators number the operations that share a name, as in `list2`. */
const wordsWithoutDigits = (text: string): string[] => wordsOf(text.replace(/\d+/g, ' '));

/** What an action's own verb says that it does: in its name, the last part of its path, or the start of its summary. */
export function effectByVerb({ operationId = '', path, summary = '' }: Action): Effect | undefined {
  const own = wordsWithoutDigits(ownName(operationId));
  const last = wordsWithoutDigits(path.split(/[/.:=]/).findLast((part) => /^\w/.test(part)) ?? '');
  const opening = wordsWithoutDigits(summary)[0]?.replace(/s$/, '') ?? '';
  // A lone `run` or `execute` names no deed.
  const words = [...(/^(run|execute)$/.test(own.join()) ? [] : own), ...last, opening];
  const verb = words.find((word) => READING.has(word) || WRITING.has(word));
  if (verb !== undefined) return READING.has(verb) ? 'read' : 'write';
  return words.some((word) => ALSO_NOUNS.has(word)) ? 'write' : undefined;
}
