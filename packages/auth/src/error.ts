/** Credentials that cannot be used, or a token that could not be obtained. The message never holds a secret. */
export class AuthError extends Error {
  override readonly name = 'AuthError';
  readonly code: 'invalid_credentials' | 'credentials_unavailable' | 'token_request_failed';

  constructor(code: AuthError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
