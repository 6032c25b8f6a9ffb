import { AuthError } from '../error.ts';
import { basicToken } from '../schemes/basic.ts';
import type { AuthOptions, Credential, TokenSend } from '../types.ts';
import { discover } from './discovery.ts';
import type { ServerAddress } from './endpoint.ts';
import { exchange, type Reply, withoutQuery } from './exchange.ts';
import { type AccessToken, parametersOf, secretsOf } from './grant.ts';
import { maskEverywhere, reasonOf } from './refusal.ts';

/** What a token endpoint issued. */
export interface Issued {
  access: AccessToken;
  refreshToken: string | undefined;
}

/** The fields of a request. One that is empty is left out. */
export type Fields = Record<string, string | undefined>;

/** A request that an authorization server did not grant. */
export class Refusal extends AuthError {
  /** The server's `error`, if it answered with one. */
  readonly error: unknown;

  constructor(message: string, error: unknown) {
    super('token_request_failed', message);
    this.error = error;
  }
}

/** A token is replaced this long before it expires, or halfway through a short life. */
const MARGIN_SECONDS = 30;

/** How servers answer when they did not find the client's secret. RFC 6749 section 5.2 has only the first two. */
const REFUSALS = new Set([400, 401, 403, 422]);

/** Refusals from a server that did recognise the client. */
const CLIENT_RECOGNISED = new Set<unknown>([
  'invalid_grant',
  'invalid_scope',
  'authorization_pending',
  'slow_down',
  'access_denied',
  'expired_token',
]);

/** The fields that a server may let be used only once. */
const SINGLE_USE = ['refresh_token', 'code'];
const SECRET_FIELDS = ['refresh_token', 'code', 'code_verifier', 'device_code'];

/** An authorization server as one client sees it. It remembers what it has learnt of the server. */
export class TokenEndpoint {
  readonly #scheme: string;
  readonly #credential: Credential;
  readonly #send: TokenSend;
  readonly #mask: NonNullable<AuthOptions['mask']>;
  #address: ServerAddress;
  /** Where the client's secret goes, once that is known. */
  #secretIn: 'header' | 'body' | undefined;

  constructor(
    scheme: string,
    address: ServerAddress,
    credential: Credential,
    { send, mask = maskEverywhere }: Pick<AuthOptions, 'send' | 'mask'>,
  ) {
    if (!send) throw new AuthError('token_request_failed', `obtaining a token for ${scheme} needs the send option`);
    this.#scheme = scheme;
    this.#address = address;
    this.#credential = credential;
    this.#send = send;
    this.#mask = mask;
  }

  /** Asks for a token. The credential's further parameters are sent too, unless `fields` has their names. */
  async request(fields: Fields): Promise<Issued> {
    const requestedAt = Date.now();
    const reply = await this.post(fields, (received) => isText(tokensIn(received).access_token));
    const { access_token: token, expires_in: expiresIn, refresh_token: refreshToken } = tokensIn(reply);
    // A token that never expires is said to do so in 0 or -1 seconds.
    const lifetime = Number(expiresIn) > 0 ? Number(expiresIn) : Number.POSITIVE_INFINITY;
    const replaceAt = requestedAt + 1000 * (lifetime - Math.min(MARGIN_SECONDS, lifetime / 2));
    return {
      access: { token: String(token), ...(Number.isFinite(replaceAt) && { replaceAt }) },
      refreshToken: isText(refreshToken) ? refreshToken : undefined,
    };
  }

  /** Posts a form as the client, and gives the fields of a reply that grants it. Any other is a {@link Refusal}. */
  async post(fields: Fields, isGranted: (fields: Reply['fields']) => boolean): Promise<Reply['fields']> {
    const grants = (reply: Reply): boolean => reply.status < 300 && isGranted(reply.fields);
    const refusal = (reason: string, error?: unknown): Refusal =>
      new Refusal(`could not obtain a token for ${this.#scheme}: ${this.#masked(reason, fields)}`, error);
    const replies = await this.#authenticated(fields, grants).catch((error: unknown) => {
      throw refusal(error instanceof Error ? error.message : String(error));
    });
    const last = replies.at(-1);
    if (last && grants(last)) return last.fields;
    const answers = new Set(replies.map((reply) => `${reply.status}: ${reasonOf(reply)}`));
    const told = [...answers].join('; and with the secret in the body, ');
    throw refusal(`${withoutQuery(this.#address.url)} answered ${told}`, last?.fields.error);
  }

  /** RFC 6749 section 2.3.1 has every server take the secret in a header, but many take it only in the body. */
  async #authenticated(fields: Fields, grants: (reply: Reply) => boolean): Promise<Reply[]> {
    if (this.#address.discover) {
      const { tokenUrl, takesSecretInHeader } = await discover(this.#send, this.#address.url);
      this.#address = { url: tokenUrl, discover: false };
      if (!takesSecretInHeader) this.#secretIn = 'body';
    }
    const { clientId = '', clientSecret } = this.#credential;
    const inBody = () => this.#post({ ...fields, client_id: clientId, client_secret: clientSecret });
    if (!clientSecret) return [await inBody()];

    const inHeader = () => this.#post(fields, { authorization: `Basic ${clientToken(clientId, clientSecret)}` });
    const replies: Reply[] = [];
    for (const place of this.#secretIn ? [this.#secretIn] : (['header', 'body'] as const)) {
      const reply = await (place === 'header' ? inHeader() : inBody());
      if (grants(reply)) this.#secretIn = place;
      if (grants(reply) || CLIENT_RECOGNISED.has(reply.fields.error)) return [reply];
      replies.push(reply);
      // GitHub and Slack refuse with a 200.
      if (!REFUSALS.has(reply.status) && !/client/.test(String(reply.fields.error))) break;
    }
    return replies;
  }

  #post(fields: Fields, headers: Record<string, string> = {}): Promise<Reply> {
    const form = parametersOf(this.#credential);
    for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
    return exchange(this.#send, this.#address.url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/x-www-form-urlencoded;charset=UTF-8' },
      body: String(form),
      idempotent: !SINGLE_USE.some((name) => form.has(name)),
    });
  }

  /** A server may quote the request in its refusal. */
  #masked(text: string, fields: Fields): string {
    const secrets = [...secretsOf(this.#credential), ...SECRET_FIELDS.flatMap((name) => fields[name] || [])];
    const inHeader = secrets.map((secret) => clientToken(this.#credential.clientId ?? '', secret));
    const masked = this.#mask(text, [...secrets, ...inHeader], [...SECRET_FIELDS, 'assertion', 'client_assertion']);
    return masked.slice(0, 700).replace(/\s+/g, ' ');
  }
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** Slack puts a user's tokens in `authed_user`. The type is not read, since real servers misname it. */
function tokensIn(fields: Reply['fields']): Reply['fields'] {
  const { access_token: token, authed_user: user } = fields;
  return token === undefined && typeof user === 'object' ? { ...user } : fields;
}

/** The escaping spares `-`, `_` and `.`, for the many servers that never decode the header. */
const clientToken = (id: string, secret: string): string =>
  basicToken({ username: encodeURIComponent(id), password: encodeURIComponent(secret) });
