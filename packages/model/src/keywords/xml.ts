import { isObject, setOwn, valueAt } from '@oas/core';
import { toBoolean, toText } from '../reading/scalars.ts';
import type { Site } from '../reading/site.ts';
import type { Keyword } from '../schema/keyword.ts';
import type { Schema, Xml } from '../schema/types.ts';

const NODE_TYPES = ['element', 'attribute', 'text', 'cdata', 'none'] as const;

/** The XML Object. `attribute` and `wrapped` become `nodeType`. */
export const xmlKeyword: Keyword = {
  name: 'xml',
  construct: 'schema.xml',
  annotation: true,
  openApiOnly: true,
  after: ['default'],
  read(value, site, keyword) {
    if (!isObject(value)) return false;
    const { raw, out } = site;
    const result: Xml = {};
    const nodeType = NODE_TYPES.find((known) => known === value.nodeType);
    const isArray = [raw.type].flat().includes('array') || raw.items !== undefined;
    const replaced = ['attribute', 'wrapped'].find((field) => value[field] !== undefined);
    if (nodeType && replaced) site.note('repaired', keyword, `${replaced} must not stand beside nodeType; ignored`);
    if (nodeType) result.nodeType = nodeType;
    else if (toBoolean(value.attribute)) result.nodeType = 'attribute';
    else if (toBoolean(value.wrapped) && isArray) result.nodeType = 'element';
    for (const field of ['name', 'namespace', 'prefix'] as const) {
      const text = toText(value[field]);
      if (text) result[field] = text;
    }
    if (Object.keys(result).length > 0) out.xml = result;
    return true;
  },
  settle: nameReferencedElements,
};

/**
 * Names the element of a referenced property, or of its items, after the property, unless the target names itself.
 * That is the rule before 3.2, and still the rule for a target that is no component.
 */
function nameReferencedElements({ raw, out: { properties }, document }: Site): void {
  if (!properties || !document.hasXml) return;
  const named = (schema: Schema, rawSchema: unknown, name: string): Schema => {
    if (typeof schema !== 'object' || schema.xml?.name !== undefined) return schema;
    const target = document.referent(rawSchema);
    if (!target) {
      const items = schema.items && named(schema.items, valueAt(rawSchema, ['items']), name);
      return items === schema.items ? schema : { ...schema, items };
    }
    const namesItself =
      valueAt(target.value, ['xml', 'name']) !== undefined ||
      (document.version >= '3.2' && document.componentName(target.pointer) !== undefined);
    return namesItself ? schema : { ...schema, xml: { ...schema.xml, name } };
  };
  for (const [name, property] of Object.entries(properties)) {
    setOwn(properties, name, named(property, valueAt(raw.properties, [name]), name));
  }
}
