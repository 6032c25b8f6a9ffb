/** A JSON number: a double, a `bigint`, or an `ExactNumber` of `@oas/serialize`, whose text has all its digits. */
// biome-ignore lint/complexity/noBannedTypes: an ExactNumber extends Number
export type Numeric = number | bigint | Number;

/** Whether a value is a JSON number. */
export const isNumeric = (value: unknown): value is Numeric =>
  typeof value === 'number' || typeof value === 'bigint' || value instanceof Number;

/** `digits × 10^exponent`, where `digits` ends in no zero. */
interface Decimal {
  digits: bigint;
  exponent: number;
}

/** The decimal that the text of a finite number spells. */
function toDecimal(value: Numeric): Decimal {
  const [mantissa = '', exponent = '0'] = String(value).split(/e/i);
  const [whole = '', fraction = ''] = mantissa.split('.');
  const all = whole + fraction;
  let end = all.length;
  while (all[end - 1] === '0') end--;
  const digits = /\d/.test(all.slice(0, end)) ? BigInt(all.slice(0, end)) : 0n;
  return { digits, exponent: digits === 0n ? 0 : Number(exponent) - fraction.length + all.length - end };
}

/** Negative, zero or positive, as the first number is less than, equal to or greater than the second. */
export function compare(one: Numeric, other: Numeric): number {
  // Rounding keeps the order, so only numbers that round alike need their digits compared.
  const [near, otherNear] = [Number(one), Number(other)];
  if (near !== otherNear) return near - otherNear;
  if (typeof one === 'number' && (typeof other === 'number' || !Number.isFinite(one))) return 0;
  const [a, b] = [toDecimal(one), toDecimal(other)];
  // An exponent may be huge. A shift past all the digits of the other number settles the order.
  const reach = `${a.digits}${b.digits}`.length;
  const shift = Math.max(-reach, Math.min(reach, a.exponent - b.exponent));
  const scale = 10n ** BigInt(Math.abs(shift));
  return Number(shift >= 0 ? a.digits * scale - b.digits : a.digits - b.digits * scale);
}

/** Divides the decimals that would be sent, since in binary 19.99 is no multiple of 0.01. */
export function isMultiple(value: Numeric, divisor: Numeric): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(divisor)) return Number(value) % Number(divisor) === 0;
  if (typeof value === 'number' && !Number.isFinite(value)) return false;
  const [top, bottom] = [toDecimal(value), toDecimal(divisor)];
  const shift = top.exponent - bottom.exponent;
  if (shift < 0) return top.digits === 0n;
  // More tens than the divisor has twos or fives change nothing.
  const tens = Math.min(shift, 4 * `${bottom.digits}`.length);
  return (top.digits * 10n ** BigInt(tens)) % bottom.digits === 0n;
}

/** What two numbers share just when they are equal. Beyond 2^53 a double counts as its text: 1e23 is 10^23. */
export function numberKey(value: Numeric): number | `${bigint}e${number}` {
  if (typeof value === 'number' && (Math.abs(value) <= Number.MAX_SAFE_INTEGER || !Number.isFinite(value)))
    return value;
  const near = Number(value);
  if (Math.abs(near) <= Number.MAX_SAFE_INTEGER && compare(value, near) === 0) return near;
  const { digits, exponent } = toDecimal(value);
  return `${digits}e${exponent}`;
}
