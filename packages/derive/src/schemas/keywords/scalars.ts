import { setExactKeywords } from '@oas/model';
import { toBoolean, toText } from '../../reading/fields.ts';
import type { KeywordReader } from '../site.ts';

type Count = `${'min' | 'max'}${'Length' | 'Items' | 'Contains' | 'Properties'}`;
type Exclusive = 'exclusiveMinimum' | 'exclusiveMaximum';

/** A finite number, also when it was quoted. */
export function toNumber(value: unknown): number | bigint | undefined {
  if (typeof value === 'bigint') return value;
  const number = typeof value === 'string' && /^[-+]?\d*\.?\d+(e[-+]?\d+)?$/i.test(value) ? Number(value) : value;
  if (typeof number !== 'number' || !Number.isFinite(number)) return undefined;
  const isLargeInteger = typeof value === 'string' && !Number.isSafeInteger(number) && !/[.e]/i.test(value);
  return isLargeInteger ? BigInt(value) : number;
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
    const read = Number(toNumber(value));
    if (read < 0 || !Number.isInteger(read)) return false;
    out[keyword] = read;
    return true;
  };

/** Reads a bound, which is exclusive if the draft-4 flag beside it says so. */
export const bound =
  (keyword: 'minimum' | 'maximum', exclusive: Exclusive): KeywordReader =>
  (value, { raw, out }) => {
    const read = toNumber(value);
    if (read !== undefined) setExactKeywords(out, { [toBoolean(raw[exclusive]) ? exclusive : keyword]: read });
    return read !== undefined;
  };

/** Reads an exclusive bound. As a flag it is left to {@link bound}. */
export const exclusiveBound =
  (keyword: Exclusive): KeywordReader =>
  (value, site, repaired) => {
    const read = toNumber(value);
    const isFlag = read === undefined;
    if (isFlag && toBoolean(value) === undefined) return false;
    if (!isFlag) setExactKeywords(site.out, { [keyword]: read });
    if (isFlag !== site.context.dialect.exclusiveFlags) {
      repaired(`${keyword} is not ${isFlag ? 'a flag' : 'a number'} in this version; read as in those where it is`);
    }
    return true;
  };

/** Reads `multipleOf`. */
export const multipleOf: KeywordReader = (value, { out }) => {
  const read = toNumber(value);
  if (read === undefined || read <= 0) return false;
  setExactKeywords(out, { multipleOf: read });
  return true;
};
