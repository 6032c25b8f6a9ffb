import { mediaKind } from '@oas/core';
import { type Action, conjuncts, type Definitions, type Schema, successResponses } from '@oas/model';

/** Sets `okFlag` where an action's success schema requires a boolean `ok`, or everywhere if most do. */
export function withOkFlags(actions: Action[], definitions: Definitions): Action[] {
  // Few APIs have the flag, and the others need not follow every reference to learn that.
  const holders = Object.values(definitions).some((schema) => listsOk({}, schema)) ? definitions : {};
  const requiresOk = (schema: Schema): boolean => listsOk(holders, schema) && hasBooleanOk(definitions, schema);
  const typed = actions
    .map((action) => ({ action, schemas: successSchemas(action) }))
    .filter(({ schemas }) => schemas.length > 0);
  const flagged = new Set(typed.filter(({ schemas }) => schemas.some(requiresOk)).map(({ action }) => action));
  const isConvention = flagged.size * 2 > typed.length;
  return actions.map((action) => (isConvention || flagged.has(action) ? { ...action, okFlag: true } : action));
}

function successSchemas({ responses }: Action): Schema[] {
  const schemas: Schema[] = [];
  for (const [, { content }] of successResponses(responses)) {
    for (const type in content) {
      const schema = content[type]?.schema;
      if (schema && (mediaKind(type) === 'json' || type === '*/*')) schemas.push(schema);
    }
  }
  return schemas;
}

const listsOk = (definitions: Definitions, schema: Schema): boolean =>
  conjuncts(definitions, schema).some(({ required }) => required?.includes('ok'));

function hasBooleanOk(definitions: Definitions, schema: Schema): boolean {
  return conjuncts(definitions, schema)
    .flatMap(({ properties }) => conjuncts(definitions, properties?.ok))
    .some((ok) => ok.type === 'boolean' || typeof (ok.const ?? ok.enum?.[0]) === 'boolean');
}
