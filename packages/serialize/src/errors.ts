import { pointerStep } from '@oas/core';

/** A value that cannot be sent. Messages never repeat the value, which may be a secret. */
export class SerializeError extends Error {
  override name = 'SerializeError';
  /** `body`, or the location of a parameter. */
  in = 'body';
  /** A JSON Pointer to the value, within that part of the input. */
  path = '';
}

/** Content that is not what its media type says, or that is past a limit. */
export class DecodeError extends Error {
  override name = 'DecodeError';
}

/** Content that is past a limit. It may well be sound. */
export class LimitError extends DecodeError {
  /** Completes a sentence about the content, as in `nests deeper than the limit of 1000 levels`. */
  readonly reason: string;

  constructor(reason: string) {
    super(`the content ${reason}`);
    this.reason = reason;
  }
}

/** A sequence that ends in the middle of an item. */
export class CutError extends DecodeError {}

/** How deep values and documents may nest. It also ends a value that contains itself. */
export const MAX_DEPTH = 500;

/** Refuses a value that nests past the limit. */
export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new SerializeError(`nests more than ${MAX_DEPTH} levels deep, or contains itself`);
}

/** Adds to an error, as it passes, the key under which the value stood and the place where it was to go. */
export function locate(error: unknown, key?: string | number, place?: string): unknown {
  if (error instanceof SerializeError) {
    if (key !== undefined) error.path = pointerStep(key) + error.path;
    if (place) error.in = place;
  }
  return error;
}

/** Does some work on the value under a key, so that a refusal points there. */
export function under<T>(key: string | number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw locate(error, key);
  }
}
