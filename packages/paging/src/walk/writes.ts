import { withRole } from '../inputs.ts';
import type { List } from '../list.ts';
import type { Page } from '../reply/page.ts';
import { effectByVerb } from '../verb.ts';
import type { Route } from './routes.ts';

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

  const verb = effectByVerb(action);
  if (verb !== undefined) return verb === 'read';
  const isPaged = isGet || named || first.more || first.total || first.pageCount;
  const isSized = way.parameter?.in === 'body' && withRole(inputs, 'size').length > 0;
  return Boolean(isPaged) || isSized || (known.style === way.style && documented.lists.length > 0);
}
