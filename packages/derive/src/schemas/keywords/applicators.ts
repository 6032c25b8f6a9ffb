import { isObject, setOwn } from '@oas/core';
import type { Schema, SUBSCHEMA_KEYWORDS } from '@oas/model';
import { toBoolean } from '../../reading/fields.ts';
import type { KeywordReader, Site } from '../site.ts';
import { toNames } from './required.ts';

type Shapes = typeof SUBSCHEMA_KEYWORDS;

/** Reads a keyword that holds one schema. */
export const subschema =
  (keyword: Shapes['one'][number]): KeywordReader =>
  (value, site) => {
    const schema = isObject(value) ? site.child(value, keyword) : toBoolean(value);
    if (schema !== undefined) site.out[keyword] = schema;
    return schema !== undefined;
  };

/** Reads a keyword that holds a list of schemas. */
export const schemaList =
  (keyword: Shapes['list'][number]): KeywordReader =>
  (value, site, repaired) => {
    let schemas: Schema[];
    if (Array.isArray(value)) schemas = value.map((item, index) => site.child(item, keyword, index));
    else schemas = isObject(value) ? [site.child(value, keyword)] : [];
    if (schemas.length === 0) return false;
    if (isObject(value)) repaired(`${keyword} must be a list; read as a list of one`);
    if (keyword === 'allOf') addConjuncts(site, schemas);
    else site.out[keyword] = schemas;
    return true;
  };

/** Makes these schemas apply together with any that already do. */
export function addConjuncts({ out }: Site, schemas: Schema[]): void {
  out.allOf = out.allOf ? [...out.allOf, ...schemas] : schemas;
}

/** Reads a keyword that holds schemas by property name. */
export const schemaMap =
  (keyword: 'properties' | 'dependentSchemas'): KeywordReader =>
  (value, site) => {
    if (!isObject(value)) return false;
    const schemas = site.out[keyword] ?? {};
    for (const name in value) setOwn(schemas, name, site.child(value[name], keyword, name));
    site.out[keyword] = schemas;
    return true;
  };

/** Reads `items`. As a list it is the older form of `prefixItems`, and `additionalItems` covers the rest. */
export const items: KeywordReader = (value, site, repaired) => {
  const { raw, out, context } = site;
  if (!Array.isArray(value)) {
    if (value !== null) out.items = site.child(value, 'items');
    return value !== null;
  }
  const schemas = value.map((item, index) => site.child(item, 'items', index));
  if (schemas.length > 0) out.prefixItems = schemas;
  if (raw.additionalItems !== undefined) out.items = site.child(raw.additionalItems, 'additionalItems');
  if (!context.dialect.tupleItems) repaired('items is a list; read as a tuple, as in draft 4');
  return true;
};

/** Reads `dependentRequired`. */
export const dependentRequired: KeywordReader = (value, site) => {
  if (!isObject(value) || !Object.values(value).every(Array.isArray)) return false;
  for (const [name, names] of Object.entries(value)) addDependentNames(site, name, names);
  return true;
};

/** Reads `dependencies`, which later drafts split in two. */
export const dependencies: KeywordReader = (value, site) => {
  if (!isObject(value)) return false;
  for (const [name, dependency] of Object.entries(value)) {
    if (Array.isArray(dependency) || typeof dependency === 'string') addDependentNames(site, name, dependency);
    else {
      site.out.dependentSchemas ??= {};
      setOwn(site.out.dependentSchemas, name, site.child(dependency, 'dependencies', name));
    }
  }
  return true;
};

function addDependentNames({ out }: Site, name: string, names: unknown): void {
  out.dependentRequired ??= {};
  setOwn(out.dependentRequired, name, toNames([names].flat()));
}
