import type { AuthErrorCode } from '@oas/core';

/** Credentials that cannot be used, or a token that could not be obtained. The message never holds a secret. */
export class AuthError extends Error {
  override readonly name = 'AuthError';
  readonly code: AuthErrorCode;

  constructor(code: AuthErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
