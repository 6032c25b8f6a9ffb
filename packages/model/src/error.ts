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
  /** Names the kind of fault, in snake case. `usage` means that the arguments are wrong. */
  readonly code: string;
  readonly at: string | undefined;
  readonly hint: string | undefined;

  constructor(code: string, message: string, { at, hint, cause }: OasErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.at = at;
    this.hint = hint;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
