import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { OasError, parseExactJson, parseGivenJson, printableJson } from '@oas/core';
import type { Invoke } from '@oas/offer';
import type { LogFields } from './settings.ts';

/** One request and its response. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** Fires if the caller leaves before the answer. */
  signal: AbortSignal;
  /** Goes into the request's log line. */
  fields: LogFields;
  /** Calls an action for this request. A binding calls in no other way. */
  invoke: Invoke;
}

/** What answers at one path. */
export interface Route {
  method: 'GET' | 'POST';
  /** Needs no token. */
  open?: boolean;
  /** `readBody` gives the parsed JSON of the request, and undefined when that is empty. */
  handle(exchange: Exchange, readBody: () => Promise<unknown>): void | Promise<void>;
}

/** The host's own no. It is thrown, and becomes `{ error: { code, message } }`. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly headers: OutgoingHttpHeaders;

  constructor(status: number, code: string, message: string, headers: OutgoingHttpHeaders = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

/** Sends a whole response, as JSON unless the headers say otherwise. */
export function send(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  headers: OutgoingHttpHeaders = {},
): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    ...headers,
  });
  response.end(body);
}

/** Sends a refusal. */
export function refuse(response: ServerResponse, { status, code, message, headers }: Refusal): void {
  send(response, status, printableJson({ error: { code, message } }), headers);
}

/** The JSON of a request, with every digit intact. One that is too large is refused without waiting for its end. */
export async function readJson({ request, response }: Exchange, maxBytes: number): Promise<unknown> {
  const tooLarge = (): Refusal => new Refusal(413, 'too_large', `a request may have at most ${maxBytes} bytes`);
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge();
  if (request.headers.expect) response.writeContinue();

  const chunks: Buffer[] = [];
  let size = 0;
  await new Promise((resolve, reject) => {
    request.on('end', resolve).on('error', () => reject(new Refusal(400, 'incomplete', 'the request broke off')));
    request.on('data', (chunk: Buffer) => {
      const fitted = size <= maxBytes;
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else if (fitted) reject(tooLarge());
    });
  });
  try {
    return size === 0 ? undefined : parseGivenJson(Buffer.concat(chunks), 'the request body', parseExactJson);
  } catch (error) {
    if (!(error instanceof OasError)) throw error;
    throw new Refusal(400, 'invalid_json', `${error.message}, at ${error.at}`);
  }
}
