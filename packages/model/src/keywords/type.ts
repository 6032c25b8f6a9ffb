import type { Check } from '../checking/check.ts';
import { wrongType } from '../checking/messages.ts';
import { typeNamed } from '../reading/type-names.ts';
import { IS_TYPE } from '../schema/is-type.ts';
import type { Keyword } from '../schema/keyword.ts';
import { listedTypes } from '../schema/own-types.ts';
import type { SchemaType } from '../schema/types.ts';

/** JSON Schema Validation, section 6.1.1. */
export const typeKeyword: Keyword = {
  name: 'type',
  construct: 'schema.type',
  read(value, site, keyword) {
    const plain = typeNamed(value);
    if (plain !== undefined && (plain === value || value === 'file')) {
      site.out.type = plain;
      return true;
    }
    const names = Array.isArray(value) ? value : [value];
    const types = names.map(typeNamed).filter((known) => known !== undefined);
    if (value === null || types.length === 0 || types.length < names.length) return false;
    const distinct = [...new Set(types)];
    site.out.type = distinct.length === 1 ? distinct[0] : distinct;
    if (distinct.length < types.length || types.some((known, index) => known !== names[index])) {
      site.note('repaired', keyword, `type is misspelt; read as ${distinct.join(' or ')}`);
    } else if (site.dialect.nullable) {
      site.note('repaired', keyword, 'type is a list; read as any of them, as in draft 4');
    }
    return true;
  },
  // Swagger 2.0 and Kubernetes each have a convention that joins `type` and `format`.
  settle({ raw, out }) {
    if (raw.type === 'file' && out.type) out.format = 'binary';
    if (out.format === 'int-or-string' || (raw['x-kubernetes-int-or-string'] === true && raw.$ref === undefined)) {
      out.type = [...new Set<SchemaType>(['integer', 'string', ...listedTypes(out)])];
    }
  },
};

/** Validates `type`. */
export const typeCheck: Check = {
  keywords: ['type'],
  stage: 'type',
  compile(schema) {
    const types = listedTypes(schema);
    const holds = types.map((name) => IS_TYPE[name]).reduce((either, or) => (value) => either(value) || or(value));
    return [{ holds, explain: () => [wrongType(types)] }];
  },
};
