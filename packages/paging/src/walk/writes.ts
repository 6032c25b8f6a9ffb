import { withRole } from '../inputs.ts';
import type { List } from '../list.ts';
import { Names, wordsOf } from '../names.ts';
import type { Page } from '../reply/page.ts';
import type { Route } from './routes.ts';

/** Verbs of an action that only reads. */
const READING = new Names(`list search query find get describe fetch scan lookup filter browse read retrieve select
  history`);

/** Verbs of an action that changes something, also those that hand out a list while they do. */
const WRITING = new Names(`create add insert update upsert modify put set delete remove purge destroy clear send submit
  publish import upload charge pay transfer refund cancel approve archive move merge apply run execute start trigger
  process generate migrate claim consume pop dequeue receive acknowledge ack lease reserve assign invite mark
  revoke reset enable disable`);

/**
 * Whether a route can be taken without a write happening twice. Many APIs read with POST, and a GET counts as a write
 * on a mere doubt. So the action's name decides, and failing that, whether it has the marks of a paged list.
 */
export function maySend({ way, named, step }: Route, list: List, first: Page): boolean {
  const { action, effect, stated, known, inputs, documented } = list;
  if (effect === 'read' || stated.style || stated.parameter || known.declaredBy) return true;
  const isGet = action.method === 'GET';
  if (step.link?.method === 'GET' && !isGet) return true;
  const isUsersWord = action.effect === 'read';
  if (isUsersWord || !(isGet || action.method === 'POST')) return false;

  const verb = verbOf(list);
  if (verb !== undefined) return READING.has(verb);
  const isPaged = isGet || named || first.more || first.total || first.pageCount;
  const isSized = way.parameter?.in === 'body' && withRole(inputs, 'size').length > 0;
  return Boolean(isPaged) || isSized || (known.style === way.style && documented.lists.length > 0);
}

/** The first verb in the name of an action, or else in the last part of its path, or at the start of its summary. */
function verbOf({ action: { operationId = '', path, summary = '' } }: List): string | undefined {
  const last = path.split(/[/.:=]/).findLast((part) => /^\w/.test(part)) ?? '';
  const opening = wordsOf(summary)[0]?.replace(/s$/, '') ?? '';
  // A lone `run` or `execute` names no deed.
  const named = wordsOf(operationId.split(/[/.:]|_(?=[A-Z])/).at(-1) ?? '');
  const words = [...(/^(run|execute)$/.test(named.join()) ? [] : named), ...wordsOf(last), opening];
  const verbs = words.filter((word) => READING.has(word) || WRITING.has(word));
  // `runQuery` reads, where `createQuery` writes.
  return verbs[0] === 'run' && verbs[1] === 'query' ? 'query' : verbs[0];
}
