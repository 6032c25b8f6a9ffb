import type { Action, Effect, Manifest } from '@oas/model';
import { isNamedForWrite } from './by-name.ts';
import { mayWrite, type Wording } from './doubt.ts';
import { wordSet } from './vocabulary.ts';

/** The edition of the rules below, which a manifest records. In the first, only {@link isNamedForWrite} counted. */
export const EFFECT_RULES = 2;

/** The methods that the IANA registry lists as safe. */
const SAFE_METHODS = wordSet('GET HEAD OPTIONS TRACE QUERY PROPFIND REPORT SEARCH');

/** An action reads or writes by its method, except that a GET writes if its name, path or summary suggests it. */
export function effectOf(action: Wording & Pick<Action, 'method'>): Effect {
  if (!SAFE_METHODS.has(action.method)) return 'write';
  return action.method === 'GET' && (isNamedForWrite(action) || mayWrite(action)) ? 'write' : 'read';
}

/**
 * The manifest with the effects that these rules give. In one from the first edition, a GET that is named for a write
 * and yet reads was overruled by its operator, and stays so.
 */
export function withCurrentEffects(manifest: Manifest): Manifest {
  if (manifest.effectRules !== undefined) return manifest;
  const actions = manifest.actions.map(
    (action): Action =>
      action.method === 'GET' && mayWrite(action) && !isNamedForWrite(action) ? { ...action, effect: 'write' } : action,
  );
  return { ...manifest, effectRules: EFFECT_RULES, actions };
}
