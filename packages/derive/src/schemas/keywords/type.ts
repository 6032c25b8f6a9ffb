import type { SchemaObject, SchemaType } from '@oas/model';
import { OPENAPI_30 } from '../dialects.ts';
import type { KeywordReader, Site } from '../site.ts';

/** Each type, then the names from programming languages that documents use for it. */
const SPELLINGS: [SchemaType, ...string[]][] = [
  ['null'],
  ['boolean', 'bool'],
  ['integer', 'int', 'long', 'int32', 'int64'],
  ['number', 'float', 'double', 'decimal', 'numeric'],
  ['string', 'str', 'text', 'date', 'datetime', 'date-time', 'uuid', 'file'],
  ['array', 'list'],
  ['object', 'dict', 'map', 'hash'],
];

const TYPES = new Map(SPELLINGS.flatMap((names) => names.map((name) => [name, names[0]] as const)));

// Unquoted in YAML, the name `null` is the value.
const typeNamed = (name: unknown): SchemaType | undefined =>
  typeof name === 'string' || name === null ? TYPES.get(String(name).toLowerCase()) : undefined;

/** The schema that a type name stands for, if it is one. */
export function readType(name: string): SchemaObject | undefined {
  const known = typeNamed(name);
  return known && { type: known };
}

/** The types that a normalised schema lists. */
export const typesOf = ({ type }: SchemaObject): SchemaType[] => (typeof type === 'string' ? [type] : (type ?? []));

/** Reads `type`. */
export const type: KeywordReader = (value, site, repaired) => {
  const plain = typeof value === 'string' ? TYPES.get(value) : undefined;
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
    repaired(`type is misspelt; read as ${distinct.join(' or ')}`);
  } else if (site.context.dialect === OPENAPI_30) {
    repaired('type is a list; read as any of them, as in draft 4');
  }
  return true;
};

/** Spells out the conventions that join `type` and `format`. */
export function settleFormat({ raw, out }: Site): void {
  if (raw.type === 'file' && out.type) out.format = 'binary';
  if (out.format === 'int-or-string' || (raw['x-kubernetes-int-or-string'] === true && raw.$ref === undefined)) {
    out.type = [...new Set<SchemaType>(['integer', 'string', ...typesOf(out)])];
  }
}
