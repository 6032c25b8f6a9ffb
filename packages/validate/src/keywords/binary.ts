import { isObject } from '@oas/core';
import type { SchemaObject } from '@oas/model';
import { counted, mustBe } from '../messages.ts';
import type { Rule } from '../rule.ts';

/** Whether a value is bytes, a Blob, or a web or Node stream. */
export function isRawBytes(value: unknown): boolean {
  return (
    isObject(value) &&
    (ArrayBuffer.isView(value) ||
      value instanceof ArrayBuffer ||
      value instanceof Blob ||
      Symbol.asyncIterator in value)
  );
}

/** Stands for raw bytes, and carries their size. A symbol has no JSON type, so no keyword takes it for an object. */
export const markBytes = (bytes: object): symbol => Symbol(knownSize(bytes));

/** The rule of `format: binary`: raw bytes in any form fit, up to `maxLength` of them. Other values go to `otherwise`. */
export function binaryRule(parts: SchemaObject[], otherwise: Rule): Rule {
  const limit = parts.reduce((least, { maxLength = least }) => Math.min(least, maxLength), Number.POSITIVE_INFINITY);
  return {
    holds(value) {
      const size = sizeOf(value);
      return size === undefined ? otherwise.holds(value) : size <= limit;
    },
    explain: (value) => [
      sizeOf(value) === undefined
        ? mustBe('type', ['bytes', 'a base64 string', '{ base64, filename, content_type }'])
        : { path: '', message: `must have at most ${counted(limit, 'byte')}` },
    ],
  };
}

function sizeOf(value: unknown): number | undefined {
  if (typeof value === 'symbol') return Number(value.description);
  if (isRawBytes(value)) return knownSize(value);
  const base64 = isObject(value) ? value.base64 : value;
  return typeof base64 === 'string' ? Buffer.byteLength(base64, 'base64') : undefined;
}

/** A stream's size is not known, and counts as none. */
function knownSize(bytes: unknown): number {
  if (ArrayBuffer.isView(bytes) || bytes instanceof ArrayBuffer) return bytes.byteLength;
  return bytes instanceof Blob ? bytes.size : 0;
}
