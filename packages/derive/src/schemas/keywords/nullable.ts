import { isObject } from '@oas/core';
import type { Schema, SchemaObject } from '@oas/model';
import { toBoolean } from '../../reading/fields.ts';
import { noteKeyword, type Site } from '../site.ts';
import { typesOf } from './type.ts';

/**
 * The finished schema, with null let in where `nullable` or `x-nullable` asks for it.
 * By the letter of 3.0, `nullable` only widens the `type` beside it. Authors also put it beside `$ref`, `allOf`,
 * `anyOf` and `oneOf`, and their APIs do take null there, so it is let past those too.
 */
export function settleNullable(site: Site): Schema {
  const { raw, out, context } = site;
  const byExtension = toBoolean(raw['x-nullable']);
  if (!byExtension && !toBoolean(raw.nullable)) return out;
  const types = typesOf(out);
  if (!context.dialect.nullable) {
    if (types.length > 0 && !types.includes('null')) {
      const [keyword, message] = [byExtension ? 'x-nullable' : 'nullable', 'add "null" to type to allow null'];
      noteKeyword(
        site,
        'partial',
        'schema.nullable',
        keyword,
        `${keyword} has no effect since OpenAPI 3.1; ${message}`,
      );
    }
    return out;
  }
  if (types.length > 0 && !types.includes('null')) out.type = [...types, 'null'];
  // 3.0 says that an enum must list null itself. The 2.0 convention has no such rule.
  if ((byExtension || context.source.version.startsWith('2')) && out.enum && !out.enum.includes(null)) {
    out.enum = [...out.enum, null];
  }
  return pastComposition(site);
}

function pastComposition(site: Site): SchemaObject {
  const { $ref, allOf, anyOf, oneOf, discriminator, ...own } = site.out;
  if ($ref === undefined && !allOf && !oneOf) {
    return anyOf ? { ...site.out, anyOf: [...anyOf, { type: 'null' }] } : site.out;
  }
  const parts = Object.entries({ $ref, allOf, anyOf, oneOf, discriminator }).filter(([, value]) => value);
  const composition = parts.length === 1 && allOf?.length === 1 ? allOf[0] : Object.fromEntries(parts);
  return { ...own, ...accessOfParts(site), anyOf: [composition ?? true, { type: 'null' }] };
}

/** Views look through `$ref` and `allOf` but not into a union, so what those say is repeated outside it. */
function accessOfParts({ raw, context }: Site): SchemaObject {
  const parts = [raw, ...(Array.isArray(raw.allOf) ? raw.allOf : [])];
  const access: SchemaObject = {};
  for (const part of parts.flatMap((each) => [each, context.source.referent(each)?.value]).filter(isObject)) {
    if (part.readOnly === true) access.readOnly = true;
    if (part.writeOnly === true) access.writeOnly = true;
  }
  return access;
}
