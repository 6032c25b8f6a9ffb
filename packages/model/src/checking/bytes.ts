import { isArrayBuffer, isBlob, isStream } from '@oas/core';

/** Whether a value is bytes, a Blob, or a web or Node stream. */
export const isRawBytes = (value: unknown): boolean =>
  ArrayBuffer.isView(value) || isArrayBuffer(value) || isBlob(value) || isStream(value);

/** How many raw bytes there are. A stream's size is not known, and counts as none. */
export function countBytes(bytes: unknown): number {
  if (ArrayBuffer.isView(bytes) || isArrayBuffer(bytes)) return bytes.byteLength;
  return isBlob(bytes) ? bytes.size : 0;
}

/** Stands for raw bytes, and carries their size. A symbol has no JSON type, so no keyword takes it for an object. */
export const markBytes = (bytes: object): symbol => Symbol(countBytes(bytes));

/** Whether a value is base64 with its padding, or no string at all. */
export const isBase64 = (value: unknown): boolean =>
  typeof value !== 'string' || (value.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(value));
