import { isObject, setOwn, valueAt } from '@oas/core';
import type { Schema, Xml } from '@oas/model';
import { toBoolean, toText } from '../../reading/fields.ts';
import type { KeywordReader, Site } from '../site.ts';
import { componentName, type SchemaSource } from '../source.ts';

const NODE_TYPES = ['element', 'attribute', 'text', 'cdata', 'none'] as const;

/** Reads the XML Object. `attribute` and `wrapped` become `nodeType`. */
export const xml: KeywordReader = (value, { raw, out }, repaired) => {
  if (!isObject(value)) return false;
  const result: Xml = {};
  const nodeType = NODE_TYPES.find((known) => known === value.nodeType);
  const isArray = [raw.type].flat().includes('array') || raw.items !== undefined;
  const replaced = ['attribute', 'wrapped'].find((field) => value[field] !== undefined);
  if (nodeType && replaced) repaired(`${replaced} must not stand beside nodeType; ignored`);
  if (nodeType) result.nodeType = nodeType;
  else if (toBoolean(value.attribute)) result.nodeType = 'attribute';
  else if (toBoolean(value.wrapped) && isArray) result.nodeType = 'element';
  for (const field of ['name', 'namespace', 'prefix'] as const) {
    const text = toText(value[field]);
    if (text) result[field] = text;
  }
  if (Object.keys(result).length > 0) out.xml = result;
  return true;
};

/** An element is named after its definition, so a component that had to be renamed states its old name. */
export function keepElementName(schema: Schema, name: string, pointer: string, source: SchemaSource): Schema {
  const component = componentName(pointer);
  if (component === undefined || component === name || typeof schema !== 'object' || !source.hasXml) return schema;
  return { ...schema, xml: { name: component, ...schema.xml } };
}

/**
 * Names the element of a referenced property, or of its items, after the property, unless the target names itself.
 * That is the rule before 3.2, and still the rule for a target that is no component.
 */
export function nameReferencedElements({ raw, out: { properties }, context: { source } }: Site): void {
  if (!properties || !source.hasXml) return;
  const named = (schema: Schema, rawSchema: unknown, name: string): Schema => {
    if (typeof schema !== 'object' || schema.xml?.name !== undefined) return schema;
    const target = source.referent(rawSchema);
    if (!target) {
      const items = schema.items && named(schema.items, valueAt(rawSchema, ['items']), name);
      return items === schema.items ? schema : { ...schema, items };
    }
    const namesItself =
      valueAt(target.value, ['xml', 'name']) !== undefined ||
      (source.version >= '3.2' && componentName(target.pointer) !== undefined);
    return namesItself ? schema : { ...schema, xml: { ...schema.xml, name } };
  };
  for (const [name, property] of Object.entries(properties)) {
    setOwn(properties, name, named(property, valueAt(raw.properties, [name]), name));
  }
}
