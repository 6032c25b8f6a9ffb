import assert from 'node:assert/strict';
import type { Service } from './process.ts';

/** The parts of an MCP result that the benchmark checks. */
interface McpResult {
  tools?: unknown[];
  content?: { text: string }[];
  isError?: boolean;
}

/** Sends a request, and waits for its result. */
export type McpRequest = (method: string, params?: object) => Promise<McpResult>;

/** Opens a session on a server's standard input and output. An SDK client would add its own checks to the time. */
export async function connect({ child, line }: Service): Promise<McpRequest> {
  let id = 0;
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const request: McpRequest = async (method, params = {}) => {
    send({ id: ++id, method, params });
    const { result, error } = JSON.parse(await line());
    assert.equal(error, undefined);
    return result;
  };
  const clientInfo = { name: 'bench', version: '1' };
  await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
  send({ method: 'notifications/initialized' });
  return request;
}
