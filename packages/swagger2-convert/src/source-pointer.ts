import { childPointer, pointerKeys, valueAt } from '@oas/core';
import type { Conversion } from './conversion.ts';

/**
 * Maps a pointer into the result to one into the input: from the last object on the way whose origin is known, the
 * remaining keys are followed as far as the input has them.
 */
export function sourcePointer(conversion: Conversion, document: unknown, pointer: string): string {
  const keys = pointerKeys(pointer);
  let origin = '';
  let remaining = keys;
  let part = document;
  for (const [index, key] of keys.entries()) {
    part = valueAt(part, [key]);
    const moved = conversion.originOf(part);
    if (moved === undefined) continue;
    origin = moved;
    remaining = keys.slice(index + 1);
  }

  let original = valueAt(conversion.source, pointerKeys(origin));
  for (const key of remaining) {
    original = valueAt(original, [key]);
    if (original === undefined) break;
    origin = childPointer(origin, key);
  }
  return origin;
}
