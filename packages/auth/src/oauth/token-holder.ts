import { AuthError } from '../error.ts';
import type { Credential, TokenSend } from '../types.ts';
import type { TokenSource } from './endpoint.ts';
import type { TokenEndpoint } from './token-endpoint.ts';

/** All that a token request needs. The URL is absolute. */
export interface Grant extends TokenSource {
  scheme: string;
  credential: Credential;
  scope: string;
}

/** A token is replaced this long before it expires, or halfway through a short life. */
const MARGIN_SECONDS = 30;

/** The secret parts of an OAuth credential. */
export function secretsOf({ value, clientSecret, refreshToken, password }: Credential): string[] {
  return [value, clientSecret, refreshToken, password].filter((secret) => secret !== undefined);
}

/** Keeps the token of one grant. However many calls wait, there is one request at a time. */
export class TokenHolder {
  readonly #grant: Grant;
  readonly #send: TokenSend | undefined;
  readonly #onRotation: (previous: string, next: string) => Promise<void>;
  #endpoint: TokenEndpoint | undefined;
  #token: string | undefined;
  #replaceAt = 0;
  #refreshToken: string | undefined;
  #rejectedSupplied: string | undefined;
  #request: Promise<string> | undefined;

  constructor(
    grant: Grant,
    send: TokenSend | undefined,
    onRotation: (previous: string, next: string) => Promise<void>,
  ) {
    this.#grant = grant;
    this.#send = send;
    this.#onRotation = onRotation;
    this.#refreshToken = grant.credential.refreshToken;
  }

  /** The token, while it is good. */
  get current(): string | undefined {
    return Date.now() < this.#replaceAt ? this.#token : undefined;
  }

  /** The secrets that the server has handed out, beside the token. */
  get secrets(): string[] {
    return this.#refreshToken ? [this.#refreshToken] : [];
  }

  /** Notes that the API refused a token. A late 401 for an older one leaves the current one alone. */
  reject(token: string, supplied: boolean): void {
    if (supplied) this.#rejectedSupplied = token;
    if (token === this.#token) this.#token = undefined;
  }

  hasRejected(supplied: string): boolean {
    return supplied === this.#rejectedSupplied;
  }

  obtain(): Promise<string> {
    this.#request ??= this.#requestToken().finally(() => {
      this.#request = undefined;
    });
    return this.#request;
  }

  async #requestToken(): Promise<string> {
    const { scheme } = this.#grant;
    if (!this.#send)
      throw new AuthError('token_request_failed', `obtaining a token for ${scheme} needs the send option`);
    const { TokenEndpoint } = await import('./token-endpoint.ts');
    this.#endpoint ??= new TokenEndpoint(this.#grant, this.#send);

    const previous = this.#refreshToken;
    const requestedAt = Date.now();
    const { token, lifetime = Number.POSITIVE_INFINITY, refreshToken: next } = await this.#endpoint.request(previous);
    this.#token = token;
    this.#replaceAt = requestedAt + 1000 * (lifetime - Math.min(MARGIN_SECONDS, lifetime / 2));
    if (previous && next && next !== previous) {
      this.#refreshToken = next;
      await this.#onRotation(previous, next).catch((cause: unknown) => {
        throw new AuthError('credentials_unavailable', 'the onRefreshToken function failed', { cause });
      });
    }
    return token;
  }
}
