import { childPointer, isObject, messageOf, OasError, valueAt } from '@oas/core';
import type { Archive, ArchivedFile } from '../archive.ts';
import { createCopier } from '../copies.ts';
import { limitError } from '../limits.ts';
import { type Action, actionsOf, overlayError } from './actions.ts';
import { type Clash, Editor, type Path } from './editor.ts';
import { Provenance, type SourcePlace } from './provenance.ts';
import { createSelect } from './select.ts';

/** Applies overlays to a document's data, in place and in order. Returns where each value was written. */
export function applyOverlays(document: ArchivedFile, overlays: readonly ArchivedFile[], archive: Archive): Provenance {
  const root = document.data;
  const provenance = new Provenance(root, document.name);
  const editor = new Editor(root, provenance);
  const copyOf = createCopier();
  const select = createSelect(root);

  function selectAt(overlay: ArchivedFile, pointer: string, expression: string): Path[] {
    const advice = 'name the path to the nodes, with fewer `..`, nested filters or long patterns';
    try {
      return select(expression, () => limitError('overlaySteps', overlay.at(pointer), advice));
    } catch (error) {
      if (error instanceof OasError) throw error;
      const hint = "write a name that has a slash, dot or brace as ['/pets']";
      throw overlayError(overlay, pointer, `${expression} is not valid JSONPath: ${messageOf(error)}`, hint);
    }
  }

  function changeOf(overlay: ArchivedFile, { pointer, update, copy }: Action): { value: unknown; from: SourcePlace } {
    if (copy === undefined) return { value: update, from: { file: overlay.name, pointer: `${pointer}/update` } };
    const paths = selectAt(overlay, `${pointer}/copy`, copy);
    const [path] = paths;
    if (!path || paths.length > 1) {
      throw overlayError(
        overlay,
        `${pointer}/copy`,
        `"copy" must select one node, but ${copy} selects ${paths.length}`,
      );
    }
    // The source may itself be among the targets.
    return { value: structuredClone(valueAt(root, path)), from: provenance.sourceOf(path) };
  }

  function apply(overlay: ArchivedFile, action: Action): void {
    const { pointer, target } = action;
    const paths = selectAt(overlay, `${pointer}/target`, target);
    if (paths.length === 0) {
      archive.warn(overlay, `${pointer}/target`, `the overlay's target ${target} matches nothing`);
    } else if (action.remove) {
      if (paths.some((path) => path.length === 0)) throw overlayError(overlay, pointer, 'the root cannot be removed');
      editor.remove(paths);
    } else if (action.update === undefined && action.copy === undefined) {
      archive.warn(overlay, pointer, "the overlay's action has no update, copy or remove, so it changes nothing");
    } else {
      const { value, from } = changeOf(overlay, action);
      for (const path of paths) {
        const change = copyOf(value, path.length + 1, () => overlay.at(pointer));
        const clash = editor.update(path, change, from);
        if (clash) throw clashError(overlay, pointer, clash);
      }
    }
  }

  for (const overlay of overlays) for (const action of actionsOf(overlay)) apply(overlay, action);
  return provenance;
}

function clashError(overlay: ArchivedFile, pointer: string, { path, present, given }: Clash): OasError {
  const place = `#${childPointer('', ...path)}`;
  const message = `${kindOf(given)} cannot be merged into ${place}, which is of another kind: ${kindOf(present)}`;
  const adding = Array.isArray(present) ? 'to add an item, write it in a list; ' : '';
  return overlayError(overlay, pointer, message, `${adding}to replace a value, remove it in an earlier action`);
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : 'a single value';
}
