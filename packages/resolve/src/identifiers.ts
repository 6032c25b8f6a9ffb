import type { JsonObject } from '@oas/core';

/** Whether a schema may name itself, in any dialect. */
export function hasIdentifier({ $id, id, $anchor, $dynamicAnchor, $recursiveAnchor }: JsonObject): boolean {
  return ($id ?? id ?? $anchor ?? $dynamicAnchor ?? $recursiveAnchor) !== undefined;
}

/** The URI that a schema gives itself. Draft 4 calls it `id`, and up to draft 7 it is ignored beside a `$ref`. */
export function idOf(schema: JsonObject, dialect: unknown): string | undefined {
  const draft = typeof dialect === 'string' ? /json-schema\.org\/draft-0(\d)/.exec(dialect)?.[1] : undefined;
  if (draft !== undefined && schema.$ref !== undefined && schema.$schema === undefined) return undefined;
  const id = draft === '4' ? (schema.id ?? schema.$id) : schema.$id;
  return typeof id === 'string' ? id : undefined;
}
