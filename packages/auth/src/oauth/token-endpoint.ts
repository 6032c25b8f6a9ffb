import * as oauth from 'oauth4webapi';
import { AuthError } from '../error.ts';
import { basicToken } from '../schemes/login.ts';
import type { TokenSend } from '../types.ts';
import { exchangeJson, type JsonReply } from './exchange.ts';
import { type Grant, secretsOf } from './token-holder.ts';

/** What a token endpoint issued. */
export interface Issued {
  token: string;
  /** In seconds. */
  lifetime: number | undefined;
  refreshToken: string | undefined;
}

/** How servers answer when they did not find the client's secret. RFC 6749 section 5.2 has only the first two. */
const REFUSALS = new Set([400, 401, 403, 422]);

/** Refusals from a server that did recognise the client. */
const CLIENT_RECOGNISED = new Set<unknown>(['invalid_grant', 'invalid_scope']);

const isIssued = ({ status, json }: JsonReply): boolean => status < 300 && json.access_token !== undefined;

/** The token endpoint of one grant. It remembers what it has learnt of the server. */
export class TokenEndpoint {
  readonly #grant: Grant;
  readonly #send: TokenSend;
  #url: string | undefined;
  /** Where the client's secret goes, once that is known. */
  #secretIn: 'header' | 'body' | undefined;

  constructor(grant: Grant, send: TokenSend) {
    this.#grant = grant;
    this.#send = send;
  }

  async request(refreshToken: string | undefined): Promise<Issued> {
    try {
      this.#url ??= this.#grant.discover ? await this.#discover() : this.#grant.url;
      const reply = await this.#authenticated(this.#url, refreshToken);
      if (!isIssued(reply)) throw new Error(refusal(this.#url, reply));
      return await this.#issued(this.#url, reply);
    } catch (error) {
      const reason = this.#masked(error instanceof Error ? error.message : String(error), refreshToken);
      throw new AuthError('token_request_failed', `could not obtain a token for ${this.#grant.scheme}: ${reason}`);
    }
  }

  /** RFC 8414 and OpenID Connect Discovery. A document gives no issuer that the metadata could be held to. */
  async #discover(): Promise<string> {
    const { url } = this.#grant;
    const { status, json } = await exchangeJson(this.#send, url, { method: 'GET', headers: {}, idempotent: true });
    const { token_endpoint: endpoint, token_endpoint_auth_methods_supported: methods } = json;
    if (status !== 200 || typeof endpoint !== 'string' || !URL.canParse(endpoint, url)) {
      throw new Error(`${withoutQuery(url)} answered ${status} and named no token endpoint`);
    }
    if (Array.isArray(methods) && !methods.includes('client_secret_basic')) this.#secretIn = 'body';
    return new URL(endpoint, url).href;
  }

  /** RFC 6749 section 2.3.1 has every server take the secret in a header, but many take it only in the body. */
  async #authenticated(url: string, refreshToken: string | undefined): Promise<JsonReply> {
    const { clientSecret } = this.#grant.credential;
    if (!clientSecret) return this.#post(url, oauth.None(), refreshToken);
    const methods = { header: secretInHeader(clientSecret), body: oauth.ClientSecretPost(clientSecret) };
    if (this.#secretIn) return this.#post(url, methods[this.#secretIn], refreshToken);

    const first = await this.#post(url, methods.header, refreshToken);
    if (isIssued(first)) this.#secretIn = 'header';
    if (!REFUSALS.has(first.status) || CLIENT_RECOGNISED.has(first.json.error)) return first;
    const second = await this.#post(url, methods.body, refreshToken);
    if (isIssued(second)) this.#secretIn = 'body';
    return isIssued(second) || CLIENT_RECOGNISED.has(second.json.error) ? second : first;
  }

  async #post(url: string, authenticate: oauth.ClientAuth, refreshToken: string | undefined): Promise<JsonReply> {
    const { grant, scope, credential } = this.#grant;
    const { username = '', password = '' } = credential;
    const parameters = {
      ...(scope && { scope }),
      ...(refreshToken && { refresh_token: refreshToken }),
      ...(grant === 'password' && { username, password }),
    };
    // A server may let a refresh token be used only once.
    const idempotent = grant !== 'refresh_token';
    // The library builds the request; its reply is read here, since a refusal need not be in OAuth's form.
    let reply: JsonReply = { status: 0, json: {} };
    await oauth.genericTokenEndpointRequest(serverAt(url), this.#client, authenticate, grant, parameters, {
      // Whether an address may get a secret without TLS is for `send` to say.
      [oauth.allowInsecureRequests]: true,
      [oauth.customFetch]: async (target, { method, headers, body }) => {
        reply = await exchangeJson(this.#send, target, { method, headers, body: String(body), idempotent });
        return new Response();
      },
    });
    return reply;
  }

  /** Only the fields in use are judged: we have no use for an ID token, and real servers misname the token's type. */
  async #issued(url: string, { json }: JsonReply): Promise<Issued> {
    const response = Response.json({
      token_type: 'bearer',
      access_token: json.access_token,
      // A token that never expires is said to do so in 0 or -1 seconds.
      expires_in: Number(json.expires_in) > 0 ? json.expires_in : undefined,
      refresh_token: json.refresh_token || undefined,
    });
    const issued = await oauth.processGenericTokenEndpointResponse(serverAt(url), this.#client, response);
    return { token: issued.access_token, lifetime: issued.expires_in, refreshToken: issued.refresh_token };
  }

  get #client(): oauth.Client {
    return { client_id: this.#grant.credential.clientId ?? '' };
  }

  /** A server may quote the request in its refusal. */
  #masked(text: string, refreshToken: string | undefined): string {
    const { credential } = this.#grant;
    const spellings = [...secretsOf(credential), ...secretsOf({ refreshToken })].flatMap((secret) => [
      clientToken(this.#client.client_id, secret),
      new URLSearchParams({ '': secret }).toString().slice(1),
      encodeURIComponent(secret),
      secret,
    ]);
    return spellings.reduce((masked, secret) => masked.replaceAll(secret, '***'), text).slice(0, 500);
  }
}

const serverAt = (url: string): oauth.AuthorizationServer => ({ issuer: url, token_endpoint: url });

const clientToken = (id: string, secret: string): string =>
  basicToken({ username: encodeURIComponent(id), password: encodeURIComponent(secret) });

/** oauth4webapi's own also escapes `-`, `_` and `.`, which the many servers that never decode the header reject. */
function secretInHeader(secret: string): oauth.ClientAuth {
  return (_server, client, _body, headers) =>
    headers.set('authorization', `Basic ${clientToken(client.client_id, secret)}`);
}

function refusal(url: string, { status, json }: JsonReply): string {
  const reasons = [json.error, json.error_description].filter((text) => typeof text === 'string');
  return `${withoutQuery(url)} answered ${status}: ${reasons.join(': ') || 'no access token'}`;
}

function withoutQuery(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
