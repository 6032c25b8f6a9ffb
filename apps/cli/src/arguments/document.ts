import type { CompileOptions } from '@oas/compile';
import { OasError } from '@oas/core';
import type { Adjustments } from '@oas/derive/adjust';
import type { Effect } from '@oas/model';
import { noteInput } from '../own-inputs.ts';
import type { AuthFlags, DocumentFlags, SelectionFlags } from './groups.ts';

/** The flags that change a manifest. */
export type AdjustmentFlags = SelectionFlags & AuthFlags & { id?: string };

/** How to read the document. Its address is trusted, since the user typed it. */
export function toReadOptions(flags: DocumentFlags): CompileOptions {
  return {
    overlays: flags.overlay,
    refRoot: flags.refRoot,
    remoteRefs: flags.remoteRefs,
    documentHeaders: flags.documentHeader,
    tls: { ca: flags.ca, ...flags.certificate },
    allowPrivate: true,
    onRead: noteInput,
  };
}

/** How to change the manifest. */
export function toAdjustments(flags: AdjustmentFlags): Adjustments {
  return {
    id: flags.id,
    include: flags.include,
    exclude: flags.exclude,
    readOnly: flags.readOnly,
    effects: Object.fromEntries(Object.entries(flags.effect ?? {}).map(([name, effect]) => [name, toEffect(effect)])),
    auth: flags.auth,
    authSchemes: flags.authScheme,
    authPrefixes: flags.authPrefix,
  };
}

function toEffect(text: string): Effect {
  if (text === 'read' || text === 'write') return text;
  throw new OasError('usage', `--effect takes ACTION=read or ACTION=write, not ${text}`);
}
