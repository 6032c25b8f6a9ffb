import type { Position } from '@oas/core';

/** Something in a file that was read in the likeliest way, and that its author should know of. */
export interface Irregularity {
  message: string;
  /** How it was read. */
  reading: string;
  pointer: string;
}

/** The content of a JSON or YAML file. */
export interface Parsed {
  /** A tree of JSON values, in which no object stands twice. Undefined when the file holds no value. */
  data: unknown;
  irregularities: Irregularity[];
  /** Where each pointer's key or item starts. Ask for all at once: a call may pass over the whole text. */
  positionsOf(pointers: readonly string[]): Position[];
}

/** The note on a key that an object has twice. */
export function duplicateKey(key: string, pointer: string): Irregularity {
  return { message: `duplicate key ${JSON.stringify(key)}`, reading: 'the last one is used', pointer };
}
