import { type Action, type Effect, filterActions, type Manifest, reachableDefinitions, schemasOf } from '@oas/model';
import { listSecrets, withVariables } from '../auth/variables.ts';
import { withCurrentEffects } from '../effect/effect.ts';
import { toolNames } from '../names/actions.ts';
import { givenId } from '../names/id.ts';
import { type AuthAdjustments, replaceAuth, tuneSchemes } from './auth.ts';
import { unknownName } from './unknown-name.ts';

/** What a user may change in a manifest without its document. */
export interface Adjustments extends AuthAdjustments {
  /** Renames the tools and the environment variables. */
  id?: string;
  /** Keeps only what one of these selects: `tag:X`, `path:GLOB`, `method:X`, `name:GLOB`, or a bare word for any. */
  include?: readonly string[];
  /** Then leaves out what one of these selects. */
  exclude?: readonly string[];
  /** Leaves out every action that writes, after `effects`. */
  readOnly?: boolean;
  /** By action name or `operationId`. */
  effects?: Readonly<Record<string, Effect>>;
}

/** A copy of the manifest with these adjustments. One that cannot apply is a `usage` error. */
export function adjustManifest(manifest: Manifest, adjustments: Adjustments): Manifest {
  let adjusted = replaceAuth(withCurrentEffects(manifest), adjustments.auth);
  adjusted = rename(adjusted, adjustments.id);
  adjusted = { ...adjusted, actions: overrideEffects(adjusted.actions, adjustments.effects) };
  adjusted = filter(adjusted, adjustments);
  const auth = tuneSchemes(adjusted.auth, adjustments);
  return { ...adjusted, auth: { ...auth, secrets: listSecrets(auth, adjusted.actions) } };
}

function rename(manifest: Manifest, id: string | undefined): Manifest {
  if (id === undefined || (id === manifest.id && manifest.envPrefix !== undefined)) return manifest;
  const { envPrefix } = givenId(id);
  const actions = toolNames(id, manifest.actions).map(([action, toolName]) => ({ ...action, toolName }));
  const schemes = withVariables(manifest.auth.schemes, actions, envPrefix);
  return { ...manifest, id, envPrefix, actions, auth: { ...manifest.auth, schemes } };
}

function overrideEffects(actions: Action[], effects: Adjustments['effects'] = {}): Action[] {
  const overrides = new Map<Action, Effect>();
  for (const [name, effect] of Object.entries(effects)) {
    const byName = actions.filter((action) => action.name === name);
    const meant = byName.length > 0 ? byName : actions.filter((action) => action.operationId === name);
    const names = actions.map((action) => action.name);
    if (meant.length === 0) throw unknownName('action', name, names);
    for (const action of meant) overrides.set(action, effect);
  }
  return actions.map((action) => {
    const effect = overrides.get(action);
    return effect ? { ...action, effect } : action;
  });
}

function filter(manifest: Manifest, { include = [], exclude = [], readOnly = false }: Adjustments): Manifest {
  if (include.length === 0 && exclude.length === 0 && !readOnly) return manifest;
  const selected = filterActions(manifest, include, exclude);
  const actions = selected.actions.filter(({ effect }) => !readOnly || effect === 'read');
  const names = new Set(actions.map(({ name }) => name));
  const callbacks = manifest.webhooks.filter(({ callbackOf }) => callbackOf !== undefined && names.has(callbackOf));
  const webhooks = [...selected.webhooks, ...callbacks];
  const $defs = reachableDefinitions(manifest.$defs, [...actions, ...webhooks].flatMap(schemasOf));
  return { ...manifest, actions, webhooks, $defs };
}
