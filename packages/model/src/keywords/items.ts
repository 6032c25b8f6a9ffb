import { failuresOf, gather } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { readSchemaList } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Core, section 10.3.1.1. */
export const prefixItemsKeyword: Keyword<'prefixItems'> = {
  name: 'prefixItems',
  construct: 'schema.prefix-items',
  since: 2020,
  read: readSchemaList,
};

/** As a list it is the older form of `prefixItems`, and `additionalItems` covers the rest. */
export const itemsKeyword: Keyword = {
  name: 'items',
  construct: 'schema.items',
  read(value, site, keyword) {
    const { raw, out } = site;
    if (!Array.isArray(value)) {
      if (value !== null) out.items = site.child(value, 'items');
      return value !== null;
    }
    const schemas = value.map((item, index) => site.child(item, 'items', index));
    if (schemas.length > 0) out.prefixItems = schemas;
    if (raw.additionalItems !== undefined) out.items = site.child(raw.additionalItems, 'additionalItems');
    if (!site.dialect.tupleItems) site.note('repaired', keyword, 'items is a list; read as a tuple, as in draft 4');
    return true;
  },
};

/** Validates `prefixItems` and `items`. */
export const itemsCheck: Check = {
  keywords: ['items', 'prefixItems'],
  stage: 'member',
  compile({ prefixItems = [], items = true }, compiler) {
    const prefix = prefixItems.map((schema) => compiler.compile(schema));
    const rest = compiler.compile(items);
    const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
    return [
      {
        holds: (value) => itemsOf(value).every((item, index) => (prefix[index] ?? rest).holds(item)),
        explain: (value) =>
          gather(itemsOf(value).entries(), ([index, item]) => failuresOf(prefix[index] ?? rest, item, `/${index}`)),
      },
    ];
  },
};
