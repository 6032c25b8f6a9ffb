import { isObject } from '@oas/core';
import { noteKeyword, type Site } from '../site.ts';
import type { SchemaSource } from '../source.ts';

/** How many schemas are searched for one that is closed. It keeps a long chain of closed schemas linear. */
const MAX_SEARCHED = 64;

/**
 * `additionalProperties: false` sees only the `properties` beside it. Where it forbids a name that must be there, no
 * object is valid, which no author means. A schema that any object can meet is left as the specification has it.
 */
export function settleClosed(site: Site): void {
  const { raw, out, context } = site;
  if (out.additionalProperties !== false || out.patternProperties) return;
  const { properties = {}, required = [] } = out;
  const isForbidden = (name: unknown): boolean => typeof name === 'string' && !Object.hasOwn(properties, name);
  const note = (remedy: 'repaired' | 'loosened', outcome: string): void => {
    const message = `additionalProperties forbids a required property; ${outcome}`;
    noteKeyword(site, remedy, 'schema.additional-properties', 'additionalProperties', message);
  };

  if (out.$ref ?? out.allOf ?? out.oneOf ?? out.anyOf) {
    if (!requiresAny(context.source, raw, isForbidden)) return;
    delete out.additionalProperties;
    note('loosened', 'ignored');
  } else if (required.some(isForbidden)) {
    out.properties = { ...properties, ...Object.fromEntries(required.filter(isForbidden).map((name) => [name, {}])) };
    note('repaired', 'that property is allowed');
  }
}

/** Whether every object that meets a raw schema has one of these names. */
function requiresAny(source: SchemaSource, root: unknown, matches: (name: unknown) => boolean): boolean {
  let searched = 0;
  const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const requires = (schema: unknown): boolean =>
    isObject(schema) &&
    ++searched <= MAX_SEARCHED &&
    (listOf(schema.required).some(matches) ||
      [source.referent(schema)?.value, ...listOf(schema.allOf)].some(requires) ||
      [schema.oneOf, schema.anyOf].map(listOf).some((branches) => branches.length > 0 && branches.every(requires)));
  return requires(root);
}
