// The OpenAPI Format Registry.
import { compareNumbers, IS_TYPE, isNumeric } from '@oas/model';
import type { Format } from '../types.ts';

const MAX_FLOAT = 3.4028235e38;

function fitsBits(value: unknown, bits: bigint, isSigned: boolean): boolean {
  if (!isNumeric(value)) return true;
  const beyond = 1n << (isSigned ? bits - 1n : bits);
  return (
    IS_TYPE.integer(value) && compareNumbers(value, isSigned ? -beyond : 0) >= 0 && compareNumbers(value, beyond) < 0
  );
}

/** A signed integer of 8 bits. */
export const int8Format: Format = { formats: ['int8'], holds: (value) => fitsBits(value, 8n, true) };
/** A signed integer of 16 bits. */
export const int16Format: Format = { formats: ['int16'], holds: (value) => fitsBits(value, 16n, true) };
/** A signed integer of 32 bits. */
export const int32Format: Format = { formats: ['int32'], holds: (value) => fitsBits(value, 32n, true) };
/** A signed integer of 64 bits. */
export const int64Format: Format = { formats: ['int64'], holds: (value) => fitsBits(value, 64n, true) };
/** An unsigned integer of 8 bits. */
export const uint8Format: Format = { formats: ['uint8'], holds: (value) => fitsBits(value, 8n, false) };
/** An unsigned integer of 16 bits. */
export const uint16Format: Format = { formats: ['uint16'], holds: (value) => fitsBits(value, 16n, false) };
/** An unsigned integer of 32 bits. */
export const uint32Format: Format = { formats: ['uint32'], holds: (value) => fitsBits(value, 32n, false) };
/** An unsigned integer of 64 bits. */
export const uint64Format: Format = { formats: ['uint64'], holds: (value) => fitsBits(value, 64n, false) };

/** A number within the range of single precision. */
export const floatFormat: Format = {
  formats: ['float'],
  holds: (value) => !isNumeric(value) || Math.abs(Number(value)) <= MAX_FLOAT,
};

/** A number within the range of double precision. */
export const doubleFormat: Format = {
  formats: ['double'],
  holds: (value) => !isNumeric(value) || Number.isFinite(Number(value)),
};
