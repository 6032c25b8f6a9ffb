import { childPointer, isObject, pointerKeys } from '@oas/core';
import type { Assembly } from './assembly.ts';
import { isComponent } from './edition.ts';
import { SCHEMA } from './grammar.ts';
import { componentNames } from './names.ts';

const TAG_FIELDS = ['x-discriminator-value', 'x-ms-discriminator-value'];

/**
 * Without a mapping, a discriminator knows a schema by its name. So a schema that had to take another name in the
 * bundle, as `Cat` may become `v2_Cat`, keeps the old one as its `x-discriminator-value`.
 */
export function keepImplicitTags({ draft, edition, renamed }: Assembly): void {
  if (renamed.length === 0 || !hasDiscriminator(draft.document)) return;
  for (const pointer of renamed) {
    const schema = draft.get(pointer);
    if (!isComponent(edition, SCHEMA.kind, pointer) || !isObject(schema)) continue;
    if (TAG_FIELDS.some((field) => field in schema)) continue;
    const origin = draft.originOf(pointer);
    const tag = pointerKeys(origin.pointer).at(-1) ?? componentNames(origin).next().value;
    draft.set(childPointer(pointer, 'x-discriminator-value'), tag);
  }
}

function hasDiscriminator(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return 'discriminator' in value || Object.values(value).some(hasDiscriminator);
}
