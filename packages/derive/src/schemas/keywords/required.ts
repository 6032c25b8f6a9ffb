import { childPointer, isObject } from '@oas/core';
import { toBoolean, toText } from '../../reading/fields.ts';
import type { KeywordReader, Site } from '../site.ts';
import { settleClosed } from './closed.ts';

/** The property names in a list, each once. */
export function toNames(list: unknown[]): string[] {
  return [...new Set(list.map(toText))].filter((name) => name !== undefined);
}

/** Reads `required`. As a flag it is left to the parent, in {@link settleRequired}. */
export const required: KeywordReader = (value, site, repaired) => {
  if (toBoolean(value) !== undefined) return true;
  const list = typeof value === 'string' ? [value] : value;
  if (!Array.isArray(list)) return false;
  const names = toNames(list);
  if (names.length > 0) site.out.required = names;
  if (list !== value || names.length < list.length) repaired('required must list each name once; read that way');
  return true;
};

/** Completes the list of required properties, and sees that they are allowed. */
export function settleRequired(site: Site): void {
  gatherFlags(site);
  settleClosed(site);
}

/** Moves the draft-3 `required: true` of a property to its object's list. */
function gatherFlags({ raw: { properties }, out, pointer, context }: Site): void {
  if (!out.properties || !isObject(properties)) return;
  const flagged: string[] = [];
  for (const name in properties) {
    const property = properties[name];
    if (!isObject(property) || !toBoolean(property.required)) continue;
    flagged.push(name);
    const at = childPointer(pointer, 'properties', name, 'required');
    context.note('repaired', 'schema.required', at, "required: true on a property; moved to its object's list");
  }
  if (flagged.length > 0) out.required = toNames([...(out.required ?? []), ...flagged]);
}
