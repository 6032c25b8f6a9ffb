import { isBytes, joinBytes } from '@oas/core';
import type { TokenRequest, TokenSend } from '../types.ts';

/** A reply from an authorization server. `fields` is empty unless the body is a JSON object or a form. */
export interface Reply {
  status: number;
  fields: Record<string, unknown>;
  text: string;
}

const MAX_REPLY_BYTES = 1024 * 1024;

/** GitHub and older servers answer with a form, which some call `text/plain`. */
const FORM = /^[\w.-]+=\S*$/;

/** One request to an authorization server. A redirect is not followed: it would take the secret along. */
export async function exchange(
  send: TokenSend,
  url: string,
  { method, headers, body, idempotent }: Pick<TokenRequest, 'method' | 'headers' | 'body' | 'idempotent'>,
): Promise<Reply> {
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
  const chunks: Uint8Array[] = [];
  for await (const chunk of isBytes(response.body) ? [response.body] : response.body) chunks.push(chunk);
  const received = new TextDecoder().decode(joinBytes(chunks));
  const isLabelledForm = String(response.headers['content-type']).includes('x-www-form-urlencoded');
  return { status: response.status, fields: fieldsOf(received.trim(), isLabelledForm), text: received };
}

function fieldsOf(body: string, isLabelledForm: boolean): Reply['fields'] {
  try {
    const parsed: unknown = JSON.parse(body);
    return typeof parsed === 'object' ? { ...parsed } : {};
  } catch {
    return isLabelledForm || FORM.test(body) ? Object.fromEntries(new URLSearchParams(body)) : {};
  }
}

/** A URL as a message shows it. */
export function withoutQuery(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
