import { mapLeaves } from '../map-leaves.ts';
import type { ResultFields } from '../result.ts';
import { DISTINCTIVE_LENGTH, formsOf, LONGEST_ESCAPE, replaceOccurrences } from './occurrences.ts';

/** What stands in place of a secret. */
const MASK = '***';

/** Hides some secrets wherever they stand: as they are, percent-encoded, escaped for JSON or HTML, or in base64. */
export interface Mask {
  text(text: string): string;
  bytes(bytes: Uint8Array): Uint8Array;
  /** For a key or the name of a header, where a short secret is surely a coincidence. */
  name(name: string): string;
  /** A copy of a decoded value. */
  value(value: unknown): unknown;
  /** Also hides a secret that is split between two chunks. */
  chunks(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
}

/** Hides nothing. */
export const NO_MASK: Mask = {
  text: (text) => text,
  name: (name) => name,
  bytes: (bytes) => bytes,
  value: (value) => value,
  chunks: (chunks) => chunks,
};

/** The mask for these secrets. */
export function createMask(secrets: readonly string[]): Mask {
  const forms = [...new Set(secrets.flatMap(formsOf))].filter(Boolean);
  if (forms.length === 0) return NO_MASK;
  // Any short run of bytes turns up in a large file, and masking it would corrupt the file.
  const distinctive = forms.filter((form) => form.length >= DISTINCTIVE_LENGTH);
  const shortest = Math.min(...forms.map((form) => form.length));

  const text = (input: string): string => (input.length < shortest ? input : replaceOccurrences(input, forms, MASK));
  const name = (input: string): string =>
    input.length < DISTINCTIVE_LENGTH ? input : replaceOccurrences(input, distinctive, MASK);
  const bytes = (input: Uint8Array): Uint8Array => {
    const before = Buffer.from(input.buffer, input.byteOffset, input.byteLength).toString('latin1');
    const after = name(before);
    return after === before ? input : Buffer.from(after, 'latin1');
  };
  const numerals = new Set(distinctive.filter((form) => /^\d+$/.test(form)));
  const leaf = (value: unknown): unknown => {
    if (value instanceof Uint8Array) return bytes(value);
    if (typeof value === 'string') return text(value);
    return numerals.size > 0 && numerals.has(String(value)) ? MASK : value;
  };
  const reach = Math.max(0, ...distinctive.map((form) => form.length)) * LONGEST_ESCAPE;

  return {
    text,
    name,
    bytes,
    value: (value) => mapLeaves(value, leaf, name),
    async *chunks(chunks) {
      let held: Uint8Array = new Uint8Array();
      for await (const chunk of chunks) {
        const masked = bytes(Buffer.concat([held, chunk]));
        const cut = Math.max(0, masked.length - reach);
        held = masked.subarray(cut);
        if (cut > 0) yield masked.subarray(0, cut);
      }
      if (held.length > 0) yield held;
    },
  };
}

/** The result with secrets hidden in all that explains it. */
export function maskErrors(result: ResultFields, mask: Mask): ResultFields {
  const { error, validation_errors } = result;
  return {
    ...result,
    validation_errors: validation_errors.map((each) => ({
      ...each,
      path: mask.text(each.path),
      message: mask.text(each.message),
    })),
    ...(error && { error: { code: error.code, message: mask.text(error.message) } }),
  };
}

/** The result with secrets hidden everywhere. */
export function maskResult(result: ResultFields, mask: Mask): ResultFields {
  if (mask === NO_MASK) return result;
  const headers = Object.entries(result.headers).map(([name, value]) => [
    mask.name(name),
    Array.isArray(value) ? value.map(mask.text) : mask.text(value),
  ]);
  return { ...maskErrors(result, mask), headers: Object.fromEntries(headers), body: mask.value(result.body) };
}
