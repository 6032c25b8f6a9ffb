import { forEachSubschema, type Manifest, type Schema, schemasOf } from '@oas/model';
import { createValidator } from '@oas/validate';
import type { Outcome } from '../outcome.ts';

/** Compiles every schema at every depth. A validator is built only when a value reaches it, so each is given one. */
export function compileValidators({ $defs, actions, webhooks }: Manifest, outcome: Outcome): void {
  const validator = createValidator($defs, { strict: true });
  const pending: Schema[] = [...Object.values($defs), ...[...actions, ...webhooks].flatMap(schemasOf)];
  for (const schema of pending) {
    if (typeof schema === 'boolean') continue;
    validator.check(schema, 'text', { direction: 'request' });
    forEachSubschema(schema, (child) => pending.push(child));
  }
  outcome.tallies.schemas = pending.length;
}
