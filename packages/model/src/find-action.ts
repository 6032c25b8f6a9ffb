import { nearest, OasError } from '@oas/core';
import { operationLabel } from './actions.ts';
import type { Action, Effect, Manifest } from './generated/manifest.ts';

/** The ways to name an action, the one that is sure to be unique first. */
const NAMINGS: ((action: Action) => string | undefined)[] = [
  (action) => action.name,
  (action) => action.operationId,
  operationLabel,
  (action) => action.methodName,
  (action) => action.toolName,
];

/** A server looks an action up for every call, and an API may have tens of thousands. */
const indexes = new WeakMap<readonly Action[], Map<string, Action>>();

function byName(actions: readonly Action[]): Map<string, Action> {
  const known = indexes.get(actions);
  if (known) return known;
  const index = new Map(actions.map((action) => [action.name, action]));
  indexes.set(actions, index);
  return index;
}

/** The action with this name, `operationId` or `GET /path`. If there is not exactly one, an `OasError` says why. */
export function findAction({ actions }: Pick<Manifest, 'actions'>, name: string): Action {
  const named = byName(actions).get(name);
  if (named) return named;
  const spellings = [name, name.trim().replace(/^(\S+)\s+(?=\/)/, (_, method: string) => `${method.toUpperCase()} `)];
  for (const naming of NAMINGS) {
    for (const spelling of spellings) {
      const [action, ...others] = actions.filter((candidate) => naming(candidate) === spelling);
      if (!action) continue;
      if (others.length === 0) return action;
      throw new OasError('ambiguous_action', `several actions answer to "${name}"`, {
        hint: `use one of ${[action, ...others].map((match) => match.name).join(', ')}`,
      });
    }
  }
  const known = NAMINGS.flatMap((naming) => actions.flatMap((action) => naming(action) ?? []));
  const suggestion = nearest(name, known) ?? known.find((candidate) => name !== '' && candidate.includes(name));
  throw new OasError('unknown_action', `unknown action "${name}"`, {
    hint: suggestion && `did you mean ${suggestion}?`,
  });
}

/** The effects that a user has set, by the actions that their names stand for. */
export function effectsByAction(
  manifest: Pick<Manifest, 'actions'>,
  effects: Readonly<Record<string, Effect>> = {},
): Map<Action, Effect> {
  const entries = Object.entries(effects).map(([name, effect]) => {
    if (effect === 'read' || effect === 'write') return [findAction(manifest, name), effect] as const;
    throw new OasError('usage', `the effect of "${name}" must be read or write`);
  });
  return new Map(entries);
}
