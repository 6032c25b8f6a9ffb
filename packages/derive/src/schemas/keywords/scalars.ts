import type { KeywordReader } from '../site.ts';

type Count = `${'min' | 'max'}${'Length' | 'Items' | 'Contains' | 'Properties'}`;
type Exclusive = 'exclusiveMinimum' | 'exclusiveMaximum';

/** A finite number, also when it was quoted. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^[-+]?\d*\.?\d+(e[-+]?\d+)?$/i.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** A boolean, also when it was quoted. */
export function toBoolean(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  return typeof value === 'string' && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
}

/** A string, also when YAML took it for a number or a boolean. */
export function toText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

/** Reads a keyword whose value is text. */
export const text =
  (keyword: 'title' | 'description' | 'format' | 'contentEncoding' | 'contentMediaType'): KeywordReader =>
  (value, { out }) => {
    const read = toText(value);
    if (read) out[keyword] = read;
    return read !== undefined;
  };

/** Reads a keyword that is false unless set. */
export const flag =
  (keyword: 'deprecated' | 'readOnly' | 'writeOnly' | 'uniqueItems'): KeywordReader =>
  (value, { out }) => {
    const read = toBoolean(value);
    if (read) out[keyword] = true;
    return read !== undefined;
  };

/** Reads a keyword whose value is a whole number, zero or more. */
export const count =
  (keyword: Count): KeywordReader =>
  (value, { out }) => {
    const read = toNumber(value);
    if (read === undefined || read < 0 || !Number.isInteger(read)) return false;
    out[keyword] = read;
    return true;
  };

/** Reads a bound, which is exclusive if the draft-4 flag beside it says so. */
export const bound =
  (keyword: 'minimum' | 'maximum', exclusive: Exclusive): KeywordReader =>
  (value, { raw, out }) => {
    const read = toNumber(value);
    if (read !== undefined) out[toBoolean(raw[exclusive]) ? exclusive : keyword] = read;
    return read !== undefined;
  };

/** Reads an exclusive bound. As a flag it is left to {@link bound}. */
export const exclusiveBound =
  (keyword: Exclusive): KeywordReader =>
  (value, site, repaired) => {
    const read = toNumber(value);
    const isFlag = read === undefined;
    if (isFlag && toBoolean(value) === undefined) return false;
    if (!isFlag) site.out[keyword] = read;
    if (isFlag !== site.context.dialect.exclusiveFlags) {
      repaired(`${keyword} is not ${isFlag ? 'a flag' : 'a number'} in this version; read as in those where it is`);
    }
    return true;
  };

/** Reads `multipleOf`. One beyond 2^53 was rounded when parsed, and would refuse true multiples. */
export const multipleOf: KeywordReader = (value, { out }) => {
  const read = toNumber(value);
  if (read === undefined || read <= 0 || read > Number.MAX_SAFE_INTEGER) return false;
  out.multipleOf = read;
  return true;
};
