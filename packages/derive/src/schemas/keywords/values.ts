import { IS_TYPE, type SchemaType, setExactKeywords } from '@oas/model';
import { toBoolean, toText } from '../../reading/fields.ts';
import { type KeywordReader, noteKeyword, type Site } from '../site.ts';
import { addConjuncts } from './applicators.ts';
import { toNumber } from './scalars.ts';
import { typesOf } from './type.ts';

/** Reads a keyword whose value is any JSON. */
export const data =
  (keyword: 'const' | 'default'): KeywordReader =>
  (value, { out }) => {
    out[keyword] = value;
    return true;
  };

/** Reads `enum`. An empty one refuses everything since 2019-09; before that it is a slip. */
export const enumeration: KeywordReader = (value, site) => {
  if (!Array.isArray(value)) return false;
  if (value.length > 0) site.out.enum = value;
  else if (site.context.dialect.refSiblings) addConjuncts(site, [false]);
  else return false;
  return true;
};

/** Brings `enum` and `default` into line with `type`, once all three are read, and keeps the digits of large integers. */
export function settleValues(site: Site): void {
  const { out } = site;
  if (out.enum) settleEnum(site, out.enum);
  if (out.default !== undefined) settleDefault(site);
  if (out.enum) setExactKeywords(out, { enum: out.enum });
  if (out.const !== undefined) setExactKeywords(out, { const: out.const });
  if (out.default !== undefined) setExactKeywords(out, { default: out.default });
}

const fits = (value: unknown, types: SchemaType[]): boolean =>
  types.length === 0 || types.some((type) => IS_TYPE[type](value));

/** The value as one of these types, where only its quoting is wrong. */
function retype(value: unknown, types: SchemaType[]): unknown {
  if (fits(value, types)) return value;
  return [toNumber(value), toBoolean(value), toText(value)].find((reading) => fits(reading, types));
}

function settleEnum(site: Site, members: unknown[]): void {
  const { out } = site;
  const types = typesOf(out);
  const note = (remedy: 'repaired' | 'loosened', message: string): void =>
    noteKeyword(site, remedy, 'schema.enum', 'enum', message);
  const retyped = members.map((member) => retype(member, types) ?? member);
  if (retyped.some((member) => fits(member, types)) || members.every((member) => member === null)) {
    out.enum = [...new Set(retyped)];
    if (retyped.some((member, index) => member !== members[index])) {
      note('repaired', `enum has values of another type; read as ${types.join(' or ')}`);
    }
    return;
  }
  delete out.enum;
  const { items = {} } = out;
  const listsItems = types.includes('array') && typeof items === 'object' && !items.enum;
  if (listsItems && members.every((member) => fits(member, typesOf(items)))) {
    out.items = { ...items };
    setExactKeywords(out.items, { enum: [...new Set(members)] });
    note('repaired', 'enum lists items and not arrays; moved to items');
  } else note('loosened', `no value of enum is of type ${types.join(' or ')}; ignored`);
}

function settleDefault(site: Site): void {
  const { out, raw } = site;
  const types = typesOf(out);
  if (fits(out.default, types) || (out.default === null && (raw.nullable ?? raw['x-nullable']) === true)) return;
  const retyped = retype(out.default, types);
  if (retyped === undefined) delete out.default;
  else out.default = retyped;
  const outcome = retyped === undefined ? 'ignored' : 'converted';
  noteKeyword(
    site,
    'repaired',
    'schema.default',
    'default',
    `default is not of type ${types.join(' or ')}; ${outcome}`,
  );
}
