import type { SchemaType } from '../schema/types.ts';

/** Each type, and the names from programming languages that documents use for it. */
const SPELLINGS: [SchemaType, ...string[]][] = [
  ['string', 'str', 'text', 'date', 'datetime', 'date-time', 'uuid', 'file'],
  ['object', 'dict', 'map', 'hash'],
  ['integer', 'int', 'long', 'int32', 'int64'],
  ['array', 'list'],
  ['boolean', 'bool'],
  ['number', 'float', 'double', 'decimal', 'numeric'],
  ['null'],
];

/** The type that a name stands for. Unquoted in YAML, the name `null` is the value. */
export function typeNamed(name: unknown): SchemaType | undefined {
  if (typeof name !== 'string' && name !== null) return undefined;
  const exact = SPELLINGS.find((names) => names[0] === name);
  return (exact ?? SPELLINGS.find((names) => names.includes(String(name).toLowerCase())))?.[0];
}
