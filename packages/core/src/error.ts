import { brand, descendsFrom, hasBrand } from './brand.ts';
import type { ErrorCode } from './error-codes.ts';

/** What an {@link OasError} adds to its message. */
export interface OasErrorDetails {
  /** The place, as `petstore.yaml:41:19`. */
  at?: string;
  /** What to do next. */
  hint?: string;
  cause?: unknown;
}

/** A fault in what the user gave, which is shown without a stack trace. */
export class OasError extends Error {
  override readonly name = 'OasError';
  /** Names the kind of fault. */
  readonly code: ErrorCode;
  readonly at: string | undefined;
  readonly hint: string | undefined;

  constructor(code: ErrorCode, message: string, { at, hint, cause }: OasErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.at = at;
    this.hint = hint;
    brand(this, 'OasError');
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: it may be a subclass
    return this === OasError ? hasBrand(value, 'OasError') : descendsFrom(value, this);
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
