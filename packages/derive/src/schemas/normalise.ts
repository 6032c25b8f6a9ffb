import { childPointer, isObject, type JsonObject } from '@oas/core';
import type { Schema } from '@oas/model';
import { DRAFT_2020, dialectNamed, OPENAPI_30 } from './dialects.ts';
import { enterScope } from './dynamic-scope.ts';
import { allowEmpty } from './keywords/allow-empty.ts';
import { settleNullable } from './keywords/nullable.ts';
import { readKeywords } from './keywords/readers.ts';
import { settleRequired } from './keywords/required.ts';
import { readType, settleFormat } from './keywords/type.ts';
import { settleValues } from './keywords/values.ts';
import { nameReferencedElements } from './keywords/xml.ts';
import type { Context, Site } from './site.ts';

/** One Schema Object, and those inside it, as JSON Schema 2020-12. References are queued, never followed. */
export function normaliseSchema(raw: unknown, pointer: string, outer: Context): Schema {
  if (typeof raw === 'boolean') return raw;
  if (!isObject(raw)) return readMisplaced(raw, pointer, outer);
  const context = contextOf(raw, pointer, outer);
  const site: Site = {
    raw,
    out: {},
    pointer,
    context,
    child(value, keyword, key) {
      const holder = `${pointer}/${keyword}`;
      return normaliseSchema(value, key === undefined ? holder : childPointer(holder, key), context);
    },
  };
  readKeywords(site);
  settleFormat(site);
  settleRequired(site);
  settleValues(site);
  nameReferencedElements(site);
  return allowEmpty(site, settleNullable(site));
}

function contextOf(raw: JsonObject, pointer: string, outer: Context): Context {
  const scope = enterScope(outer.source, outer.scope, pointer);
  if (typeof raw.$schema !== 'string' || outer.dialect === OPENAPI_30) {
    return scope === outer.scope ? outer : { ...outer, scope };
  }
  const dialect = dialectNamed(raw.$schema);
  if (!dialect) {
    outer.note('partial', 'schema.schema', `${pointer}/$schema`, `unknown dialect ${raw.$schema}; read as 2020-12`);
  }
  return { ...outer, scope, dialect: dialect ?? DRAFT_2020 };
}

/** Something else where a schema belongs: an empty YAML key, or shorthand such as `name: string`. */
function readMisplaced(raw: unknown, pointer: string, context: Context): Schema {
  const shorthand = typeof raw === 'string' ? readType(raw) : undefined;
  if (shorthand) {
    context.note('repaired', 'schema.type', pointer, `a type name stands for a schema; read as type: ${raw}`);
    return shorthand;
  }
  if (raw === null) context.note('repaired', 'schema.boolean', pointer, 'the schema is empty; any value is accepted');
  else context.note('loosened', 'schema.boolean', pointer, 'a schema must be an object; any value is accepted');
  return {};
}
