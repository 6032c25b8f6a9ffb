import type { Located } from '@oas/resolve';
import { text } from './fields.ts';
import type { Reading } from './reading.ts';

/** The description of an object. From 3.1, one beside the reference to it comes first. */
export function descriptionOf(reading: Reading, reference: Located, target: Located): string | undefined {
  const override = reading.context.version >= '3.1' ? text(reference, 'description') : undefined;
  return override || text(target, 'description') || undefined;
}
