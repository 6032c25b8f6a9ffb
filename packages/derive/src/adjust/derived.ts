import { type Manifest, operationLabel } from '@oas/model';
import type { Derived } from '../types.ts';
import { type Adjustments, adjustManifest } from './adjust.ts';

/** Adjusts the manifest, and drops the examples, skipped operations and diagnostics that are outside the selection. */
export function adjustDerived(derived: Derived, adjustments: Adjustments): Derived {
  const before = { ...derived.manifest, actions: [...derived.manifest.actions, ...derived.placeholders] };
  const after = adjustManifest(before, adjustments);
  const names = new Set(after.actions.map(({ name }) => name));
  const placeholderNames = new Set(derived.placeholders.map(({ name }) => name));
  const kept = new Set(labelsOf(after));
  const dropped = new Set(labelsOf(before).filter((label) => !kept.has(label)));
  return {
    manifest: { ...after, actions: after.actions.filter(({ name }) => !placeholderNames.has(name)) },
    examples: derived.examples.filter(({ action }) => names.has(action)),
    skipped: derived.skipped.filter((operation) => kept.has(operationLabel(operation))),
    placeholders: after.actions.filter(({ name }) => placeholderNames.has(name)),
    totalOperations: after.actions.length,
    diagnostics: derived.diagnostics.flatMap((diagnostic) => {
      if (dropped.size === 0 || !diagnostic.operations) return diagnostic;
      const operations = diagnostic.operations.filter((label) => !dropped.has(label));
      return operations.length > 0 ? { ...diagnostic, operations } : [];
    }),
  };
}

function labelsOf({ actions, webhooks }: Manifest): string[] {
  return [...actions, ...webhooks.map(({ method, key }) => ({ method, path: key }))].map(operationLabel);
}
