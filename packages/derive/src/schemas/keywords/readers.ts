import type { ConstructId } from '@oas/model';
import { type KeywordReader, noteKeyword, type Site } from '../site.ts';
import { dependencies, dependentRequired, items, schemaList, schemaMap, subschema } from './applicators.ts';
import { discriminator } from './discriminator.ts';
import { pattern, patternProperties } from './pattern.ts';
import { dynamicRef, ref } from './ref.ts';
import { required } from './required.ts';
import { bound, count, exclusiveBound, flag, multipleOf, text } from './scalars.ts';
import { type } from './type.ts';
import { data, enumeration } from './values.ts';
import { xml } from './xml.ts';

type Keywords = Record<string, [ConstructId, KeywordReader]>;

/** Kept beside a `$ref` in every dialect: they refuse no value, and authors put them there to be read. */
const ANNOTATIONS: Keywords = {
  $ref: ['schema.ref', ref],
  title: ['schema.title', text('title')],
  description: ['schema.description', text('description')],
  deprecated: ['schema.deprecated', flag('deprecated')],
  readOnly: ['schema.read-only', flag('readOnly')],
  writeOnly: ['schema.write-only', flag('writeOnly')],
  default: ['schema.default', data('default')],
  xml: ['schema.xml', xml],
};

const CONSTRAINTS: Keywords = {
  $dynamicRef: ['schema.dynamic-ref', dynamicRef('$dynamicRef')],
  $recursiveRef: ['schema.recursive-ref', dynamicRef('$recursiveRef')],
  type: ['schema.type', type],
  enum: ['schema.enum', enumeration],
  const: ['schema.const', data('const')],
  format: ['schema.format', text('format')],

  multipleOf: ['schema.multiple-of', multipleOf],
  minimum: ['schema.minimum', bound('minimum', 'exclusiveMinimum')],
  maximum: ['schema.maximum', bound('maximum', 'exclusiveMaximum')],
  exclusiveMinimum: ['schema.exclusive-minimum', exclusiveBound('exclusiveMinimum')],
  exclusiveMaximum: ['schema.exclusive-maximum', exclusiveBound('exclusiveMaximum')],

  minLength: ['schema.min-length', count('minLength')],
  maxLength: ['schema.max-length', count('maxLength')],
  pattern: ['schema.pattern', pattern],
  contentEncoding: ['schema.content-encoding', text('contentEncoding')],
  contentMediaType: ['schema.content-media-type', text('contentMediaType')],
  contentSchema: ['schema.content-schema', subschema('contentSchema')],

  prefixItems: ['schema.prefix-items', schemaList('prefixItems')],
  items: ['schema.items', items],
  unevaluatedItems: ['schema.unevaluated-items', subschema('unevaluatedItems')],
  contains: ['schema.contains', subschema('contains')],
  minContains: ['schema.min-contains', count('minContains')],
  maxContains: ['schema.max-contains', count('maxContains')],
  minItems: ['schema.min-items', count('minItems')],
  maxItems: ['schema.max-items', count('maxItems')],
  uniqueItems: ['schema.unique-items', flag('uniqueItems')],

  properties: ['schema.properties', schemaMap('properties')],
  patternProperties: ['schema.pattern-properties', patternProperties],
  additionalProperties: ['schema.additional-properties', subschema('additionalProperties')],
  unevaluatedProperties: ['schema.unevaluated-properties', subschema('unevaluatedProperties')],
  propertyNames: ['schema.property-names', subschema('propertyNames')],
  required: ['schema.required', required],
  dependentRequired: ['schema.dependent-required', dependentRequired],
  dependentSchemas: ['schema.dependent-schemas', schemaMap('dependentSchemas')],
  dependencies: ['schema.dependencies', dependencies],
  minProperties: ['schema.min-properties', count('minProperties')],
  maxProperties: ['schema.max-properties', count('maxProperties')],

  allOf: ['schema.all-of', schemaList('allOf')],
  anyOf: ['schema.any-of', schemaList('anyOf')],
  oneOf: ['schema.one-of', schemaList('oneOf')],
  not: ['schema.not', subschema('not')],
  if: ['schema.if', subschema('if')],
  // biome-ignore lint/suspicious/noThenProperty: the keyword has this name
  then: ['schema.then', subschema('then')],
  else: ['schema.else', subschema('else')],
  discriminator: ['schema.discriminator', discriminator],
};

const byName = (keywords: Keywords) =>
  new Map(Object.entries(keywords).map(([keyword, [construct, read]]) => [keyword, { construct, read }]));

const BESIDE_REF = byName(ANNOTATIONS);
const ALL = byName({ ...ANNOTATIONS, ...CONSTRAINTS });

/** Carries each keyword that a manifest keeps over to `site.out`. One with a value of the wrong kind is left out. */
export function readKeywords(site: Site): void {
  const { raw, context } = site;
  const known = typeof raw.$ref === 'string' && !context.dialect.refSiblings ? BESIDE_REF : ALL;
  // One function serves all keywords: making one for each was most of what a schema allocated.
  let keyword = '';
  let construct: ConstructId = 'schema.type';
  const repaired = (message: string): void => noteKeyword(site, 'repaired', construct, keyword, message);
  for (const key in raw) {
    const entry = known.get(key);
    const value = raw[key];
    if (!entry || value === undefined || context.dialect.unknown.has(key)) continue;
    keyword = key;
    construct = entry.construct;
    if (entry.read(value, site, repaired)) {
      if (typeof value === 'string' && isUnquoted(site, keyword)) repaired(`${keyword} must not be quoted; converted`);
    } else if (value === null) repaired(`${keyword} is empty; ignored`);
    else {
      const remedy = BESIDE_REF.has(keyword) && keyword !== '$ref' ? 'repaired' : 'loosened';
      noteKeyword(site, remedy, construct, keyword, `${keyword} cannot be ${describe(value)}; ignored`);
    }
  }
}

function isUnquoted({ out }: Site, keyword: string): boolean {
  const read: unknown = Reflect.get(out, keyword);
  return typeof read === 'number' || typeof read === 'boolean';
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'this list';
  if (typeof value === 'object') return 'this object';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}
