import { text } from 'node:stream/consumers';
import type { TokenRequest, TokenSend } from '../types.ts';

/** A reply from an authorization server. `json` is empty unless the body is a JSON object. */
export interface JsonReply {
  status: number;
  json: Record<string, unknown>;
}

const MAX_REPLY_BYTES = 1024 * 1024;

/** One request to an authorization server. A redirect is not followed: it would take the secret along. */
export async function exchangeJson(
  send: TokenSend,
  url: string,
  { method, headers, body, idempotent }: Pick<TokenRequest, 'method' | 'headers' | 'body' | 'idempotent'>,
): Promise<JsonReply> {
  const { origin, pathname, search } = new URL(url);
  const response = await send({
    method,
    origin,
    path: pathname + search,
    headers: { accept: 'application/json', ...headers },
    body,
    idempotent,
    hasCredentials: body !== undefined,
    maxBytes: MAX_REPLY_BYTES,
  });
  const received =
    response.body instanceof Uint8Array ? new TextDecoder().decode(response.body) : await text(response.body);
  try {
    return { status: response.status, json: { ...JSON.parse(received) } };
  } catch {
    return { status: response.status, json: {} };
  }
}
