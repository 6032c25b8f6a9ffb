import { childPointer, messageOf, valueAt } from '@oas/model';
import type { Archive, ArchivedFile } from '../archive.ts';
import { createCopier } from '../copies.ts';
import { type Action, actionsOf, overlayError } from './actions.ts';
import { Editor, type Path } from './editor.ts';
import { Provenance, type SourcePlace } from './provenance.ts';
import { select } from './select.ts';

/** Applies overlays to a document's data, in place and in order. Returns where each value was written. */
export function applyOverlays(document: ArchivedFile, overlays: readonly ArchivedFile[], archive: Archive): Provenance {
  const root = document.data;
  const provenance = new Provenance(root, document.name);
  const editor = new Editor(root, provenance);
  const copyOf = createCopier();

  function selectAt(overlay: ArchivedFile, pointer: string, expression: string): Path[] {
    try {
      return select(root, expression);
    } catch (error) {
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
        if (editor.update(path, change, from)) continue;
        const message = `the new value is of another kind than the one at #${childPointer('', ...path)}`;
        throw overlayError(overlay, pointer, message, 'to replace a value, remove it in an earlier action');
      }
    }
  }

  for (const overlay of overlays) for (const action of actionsOf(overlay)) apply(overlay, action);
  return provenance;
}
