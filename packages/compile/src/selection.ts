import type { Derived } from '@oas/derive';
import { type Adjustments, adjustManifest } from '@oas/derive/adjust';
import { type Manifest, operationLabel } from '@oas/model';

/** Adjusts the manifest, and drops the examples and diagnostics of the operations that it no longer has. */
export function adjustDerived(derived: Derived, adjustments: Adjustments): Derived {
  const manifest = adjustManifest(derived.manifest, adjustments);
  const kept = new Set(labelsOf(manifest));
  const dropped = new Set(labelsOf(derived.manifest).filter((label) => !kept.has(label)));
  if (dropped.size === 0) return { ...derived, manifest };

  const names = new Set(manifest.actions.map(({ name }) => name));
  return {
    manifest,
    examples: derived.examples.filter(({ action }) => names.has(action)),
    skipped: derived.skipped,
    totalOperations: manifest.actions.length + derived.skipped.length,
    diagnostics: derived.diagnostics.flatMap((diagnostic) => {
      if (!diagnostic.operations?.length) return diagnostic;
      const operations = diagnostic.operations.filter((label) => !dropped.has(label));
      return operations.length > 0 ? { ...diagnostic, operations } : [];
    }),
  };
}

function labelsOf({ actions, webhooks }: Manifest): string[] {
  return [...actions, ...webhooks.map(({ method, key }) => ({ method, path: key }))].map(operationLabel);
}
