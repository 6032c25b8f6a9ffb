import { isObject } from '@oas/core';
import { toBoolean } from '../reading/scalars.ts';
import type { Site } from '../reading/site.ts';
import type { Keyword } from '../schema/keyword.ts';
import { listedTypes } from '../schema/own-types.ts';
import type { SchemaObject } from '../schema/types.ts';

/**
 * Lets null in, as `x-nullable` does in Swagger 2.0. By the letter of 3.0 it only widens the `type` beside it. Authors
 * also put it beside `$ref`, `allOf`, `anyOf` and `oneOf`, and their APIs do take null there, so it is let past those.
 */
export const nullableKeyword: Keyword = {
  name: 'nullable',
  construct: 'schema.nullable',
  wraps: true,
  settle(site, { construct }) {
    const { raw, out } = site;
    const byExtension = toBoolean(raw['x-nullable']);
    if (!byExtension && !toBoolean(raw.nullable)) return;
    const types = listedTypes(out);
    const refusesNull = types.length > 0 && !types.includes('null');
    if (!site.dialect.nullable) {
      const name = byExtension ? 'x-nullable' : 'nullable';
      const message = `${name} has no effect since OpenAPI 3.1; add "null" to type to allow null`;
      if (refusesNull) site.note('partial', { name, construct }, message);
      return;
    }
    if (refusesNull) out.type = [...types, 'null'];
    // 3.0 says that an enum must list null itself. The 2.0 convention has no such rule.
    if ((byExtension || site.document.version.startsWith('2')) && out.enum && !out.enum.includes(null)) {
      out.enum = [...out.enum, null];
    }
    site.out = pastComposition(site);
  },
};

function pastComposition(site: Site): SchemaObject {
  const { $ref, allOf, anyOf, oneOf, discriminator, ...own } = site.out;
  if ($ref === undefined && !allOf && !oneOf) {
    return anyOf ? { ...site.out, anyOf: [...anyOf, { type: 'null' }] } : site.out;
  }
  const parts = Object.entries({ $ref, allOf, anyOf, oneOf, discriminator }).filter(([, value]) => value);
  const composition = parts.length === 1 && allOf?.length === 1 ? allOf[0] : Object.fromEntries(parts);
  return { ...own, ...accessOfParts(site), anyOf: [composition ?? true, { type: 'null' }] };
}

/** `isHidden` looks through `$ref` and `allOf` but not into a union, so what those say is repeated outside it. */
function accessOfParts({ raw, document }: Site): SchemaObject {
  const parts = [raw, ...(Array.isArray(raw.allOf) ? raw.allOf : [])];
  const access: SchemaObject = {};
  for (const part of parts.flatMap((each) => [each, document.referent(each)?.value]).filter(isObject)) {
    if (part.readOnly === true) access.readOnly = true;
    if (part.writeOnly === true) access.writeOnly = true;
  }
  return access;
}
