import { operationLabel, type Selected } from '@oas/model';
import type { Derived } from '../types.ts';
import { type Adjustments, adjust } from './adjust.ts';

/** Adjusts the manifest, and drops the examples, skipped operations and diagnostics that are outside the selection. */
export function adjustDerived(derived: Derived, adjustments: Adjustments): Derived {
  const after = adjust(derived, adjustments);
  const names = new Set(after.manifest.actions.map(({ name }) => name));
  const kept = new Set(labelsOf(after));
  const dropped = new Set(labelsOf(derived).filter((label) => !kept.has(label)));
  return {
    ...after,
    examples: derived.examples.filter(({ action }) => names.has(action)),
    totalOperations: names.size + after.skipped.length,
    diagnostics: derived.diagnostics.flatMap((diagnostic) => {
      if (dropped.size === 0 || !diagnostic.operations) return diagnostic;
      const operations = diagnostic.operations.filter((label) => !dropped.has(label));
      return operations.length > 0 ? { ...diagnostic, operations } : [];
    }),
  };
}

function labelsOf({ manifest: { actions, webhooks }, skipped }: Selected): string[] {
  return [...actions, ...skipped, ...webhooks.map(({ method, key }) => ({ method, path: key }))].map(operationLabel);
}
