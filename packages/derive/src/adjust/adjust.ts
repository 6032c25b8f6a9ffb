import { type Manifest, type Selected, type Selection, selectActions } from '@oas/model';
import { listSecrets, withVariables } from '../auth/variables.ts';
import { withCurrentEffects } from '../effect/effect.ts';
import { toolNames } from '../names/actions.ts';
import { givenId } from '../names/id.ts';
import { type AuthAdjustments, replaceAuth, tuneSchemes } from './auth.ts';

/** What a user may change in a manifest without its document. */
export interface Adjustments extends Selection, AuthAdjustments {
  /** Renames the tools and the environment variables. */
  id?: string;
}

/** A copy of the manifest with these adjustments. One that cannot apply is an `OasError`. */
export const adjustManifest = (manifest: Manifest, adjustments: Adjustments): Manifest =>
  adjust({ manifest, skipped: [] }, adjustments).manifest;

/** Adjusts a manifest, and selects among the skipped operations too. */
export function adjust(whole: Selected, adjustments: Adjustments): Selected {
  const renamed = rename(replaceAuth(withCurrentEffects(whole.manifest), adjustments.auth), adjustments.id);
  const { manifest, skipped } = selectActions(renamed, adjustments, whole.skipped);
  const auth = tuneSchemes(manifest.auth, adjustments);
  return { manifest: { ...manifest, auth: { ...auth, secrets: listSecrets(auth, manifest.actions) } }, skipped };
}

function rename(manifest: Manifest, id: string | undefined): Manifest {
  if (id === undefined || (id === manifest.id && manifest.envPrefix !== undefined)) return manifest;
  const { envPrefix } = givenId(id);
  const actions = toolNames(id, manifest.actions).map(([action, toolName]) => ({ ...action, toolName }));
  const schemes = withVariables(manifest.auth.schemes, actions, envPrefix);
  return { ...manifest, id, envPrefix, actions, auth: { ...manifest.auth, schemes } };
}
