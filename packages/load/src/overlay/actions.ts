import { isObject, OasError } from '@oas/core';
import type { ArchivedFile } from '../archive.ts';

/** An Action Object, and its pointer in the overlay. */
export interface Action {
  pointer: string;
  target: string;
  remove: boolean;
  update: unknown;
  copy: string | undefined;
}

/** A fault in an overlay, at one of its pointers. */
export function overlayError(overlay: ArchivedFile, pointer: string, message: string, hint?: string): OasError {
  return new OasError('invalid_overlay', `cannot apply the overlay ${overlay.name}: ${message}`, {
    at: overlay.at(pointer),
    hint,
  });
}

/** The actions of an Overlay 1.0 or 1.1 document. */
export function actionsOf(overlay: ArchivedFile): Action[] {
  const { overlay: version, actions } = isObject(overlay.data) ? overlay.data : {};
  if (typeof version !== 'string' && typeof version !== 'number') {
    throw overlayError(overlay, '', 'it has no "overlay" field with its version, so it is not an overlay');
  }
  if (!/^1(\.[01](\.\d+)?)?$/.test(String(version))) {
    throw overlayError(overlay, '/overlay', `version ${version} is not supported, only 1.0 and 1.1`);
  }
  if (!Array.isArray(actions)) throw overlayError(overlay, '/actions', '"actions" must be a list');

  return actions.map((action: unknown, index) => {
    const pointer = `/actions/${index}`;
    const { target, remove = false, update, copy } = isObject(action) ? action : {};
    const fault = (message: string) => overlayError(overlay, pointer, message);
    if (typeof target !== 'string') throw fault('an action needs a "target" that is a JSONPath expression');
    if (typeof remove !== 'boolean') throw fault('"remove" must be true or false');
    if (copy !== undefined && typeof copy !== 'string') throw fault('"copy" must be a JSONPath expression');
    if (!remove && copy !== undefined && update !== undefined) throw fault('an action cannot both update and copy');
    return { pointer, target, remove, update, copy };
  });
}
