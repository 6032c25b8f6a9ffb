import type { Direction, Schema } from '@oas/model';

/** How closely values are judged. */
export interface ValidatorOptions {
  /** Also enforces `format`, and refuses a value that fits several `oneOf` branches. Off by default. */
  strict?: boolean;
}

/** How the value travels. */
export interface CheckContext {
  /** A `readOnly` property is never required in a request, nor a `writeOnly` one in a response. */
  direction: Direction;
  /** The value travels outside JSON, so a numeric string passes for a number. */
  text?: boolean;
}

/** One way in which a value breaks its schema. */
export interface Violation {
  /** A JSON Pointer into the value. For a missing or unknown property it ends in that property's name. */
  path: string;
  /** Completes a sentence about the path, as in `must be a string`. It never repeats the value. */
  message: string;
}

/** Checks values against schemas that share one table of definitions. */
export interface Validator {
  /** Empty when the value fits. A schema is compiled on first use and known by identity, so pass the same object. */
  check(schema: Schema, value: unknown, context: CheckContext): Violation[];
}
