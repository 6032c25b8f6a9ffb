import { type Action, conjuncts, type Definitions, type Schema } from '@oas/model';
import { mediaKind } from '@oas/serialize/media-kind';
import { successResponses } from './responses.ts';

/** Sets `okFlag` where an action's success schema requires a boolean `ok`, or everywhere if most do. */
export function withOkFlags(actions: Action[], definitions: Definitions): Action[] {
  const typed = actions
    .map((action) => ({ action, schemas: successSchemas(action) }))
    .filter(({ schemas }) => schemas.length > 0);
  const flagged = new Set(
    typed
      .filter(({ schemas }) => schemas.some((schema) => requiresOk(definitions, schema)))
      .map(({ action }) => action),
  );
  const isConvention = flagged.size * 2 > typed.length;
  return actions.map((action) => (isConvention || flagged.has(action) ? { ...action, okFlag: true } : action));
}

function successSchemas({ responses }: Action): Schema[] {
  return successResponses(responses)
    .flatMap(({ content = {} }) => Object.entries(content))
    .flatMap(([type, { schema }]) => (schema && (mediaKind(type) === 'json' || type === '*/*') ? [schema] : []));
}

function requiresOk(definitions: Definitions, schema: Schema): boolean {
  const parts = conjuncts(definitions, schema);
  if (!parts.some(({ required }) => required?.includes('ok'))) return false;
  return parts
    .flatMap(({ properties }) => conjuncts(definitions, properties?.ok))
    .some((ok) => ok.type === 'boolean' || typeof (ok.const ?? ok.enum?.[0]) === 'boolean');
}
