import type { Readable, Writable } from 'node:stream';
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/server';
import { parseExactJson, printableJson } from '@oas/runtime';

const MAX_MESSAGE_LENGTH = 16 * 2 ** 20;

/**
 * JSON-RPC, a message to a line. The SDK's own transport rounds long numbers, and drops the answers that are
 * still to come when its input ends.
 */
export class LineTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #input: Readable;
  readonly #output: Writable;
  /** The line so far; undefined while one that is too long is being skipped. */
  #line: string | undefined = '';

  constructor(input: Readable, output: Writable) {
    this.#input = input;
    this.#output = output;
  }

  async start(): Promise<void> {
    this.#output.on('error', () => this.close());
    this.#input
      .setEncoding('utf8')
      .on('data', (text: string) => this.#read(text))
      .on('end', () => this.#read('\n'));
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve) => this.#output.write(`${printableJson(message)}\n`, () => resolve()));
  }

  async close(): Promise<void> {
    this.#input.destroy();
    this.onclose?.();
  }

  #read(text: string): void {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        this.#deliver(this.#line?.trim());
        this.#line = '';
      }
      if (this.#line === undefined) continue;
      this.#line += piece;
      if (this.#line.length <= MAX_MESSAGE_LENGTH) continue;
      this.#line = undefined;
      this.#refuse(ProtocolErrorCode.InvalidRequest, `a message may have at most ${MAX_MESSAGE_LENGTH} characters`);
    }
  }

  #deliver(line: string | undefined): void {
    if (!line) return;
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(parseExactJson(line));
    } catch (error) {
      if (error instanceof SyntaxError) this.#refuse(ProtocolErrorCode.ParseError, 'the line is not JSON');
      else this.#refuse(ProtocolErrorCode.InvalidRequest, 'the line is not a JSON-RPC message');
      return;
    }
    this.onmessage?.(message);
  }

  #refuse(code: number, message: string): void {
    void this.send({ jsonrpc: '2.0', error: { code, message } });
  }
}
