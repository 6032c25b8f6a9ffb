import { isObject } from '@oas/core';
import type { Check } from '../checking/check.ts';
import { presence } from '../checking/objects.ts';
import { toBoolean, toNames } from '../reading/scalars.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Validation, section 6.5.3. */
export const requiredKeyword: Keyword = {
  name: 'required',
  construct: 'schema.required',
  after: ['type'],
  read(value, site, keyword) {
    // As a flag it is left to the schema of the object.
    if (toBoolean(value) !== undefined) return true;
    const list = typeof value === 'string' ? [value] : value;
    if (!Array.isArray(list)) return false;
    const names = toNames(list);
    if (names.length > 0) site.out.required = names;
    if (list !== value || names.length < list.length) {
      site.note('repaired', keyword, 'required must list each name once; read that way');
    }
    return true;
  },
  // Draft 3 had `required: true` on the property itself.
  settle(site, { construct }) {
    const { raw, out } = site;
    if (!out.properties || !isObject(raw.properties)) return;
    const flagged: string[] = [];
    for (const name in raw.properties) {
      const property = raw.properties[name];
      if (!isObject(property) || !toBoolean(property.required)) continue;
      flagged.push(name);
      const message = "required: true on a property; moved to its object's list";
      site.note('repaired', { name: 'properties', construct }, message, name, 'required');
    }
    if (flagged.length > 0) out.required = toNames([...(out.required ?? []), ...flagged]);
  },
};

/** Validates `required`. */
export const requiredCheck: Check = {
  keywords: ['required'],
  stage: 'presence',
  compile: ({ required = [] }, _, hidden) => [presence(required, hidden, 'is required')],
};
