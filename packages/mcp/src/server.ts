import { ProtocolError, ProtocolErrorCode, Server, type StandardSchemaV1 } from '@modelcontextprotocol/server';
import { isObject, type JsonObject, nearest, valueAt } from '@oas/core';
import type { Toolbox } from './tools/toolbox.ts';

/** Reads a call that the SDK has checked. Its own reading copies the arguments, and loses one named `__proto__`. */
const CALL: StandardSchemaV1<unknown, { name: string; args: JsonObject }> = {
  '~standard': {
    version: 1,
    vendor: 'oas',
    validate(params) {
      const args = valueAt(params, ['arguments']);
      return { value: { name: String(valueAt(params, ['name'])), args: isObject(args) ? args : {} } };
    },
  },
};

/** An SDK server for these tools. It holds no state, so one can be made for each request. */
export function createServer(toolbox: Omit<Toolbox, 'summary'>): Server {
  const server = new Server(toolbox.identity, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({ tools: toolbox.tools }));
  server.setRequestHandler('tools/call', { params: CALL }, async ({ name, args }, context) => {
    const result = await toolbox.call(name, args, context.mcpReq.signal);
    if (result) return result;
    const names = toolbox.tools.map((tool) => tool.name);
    const likely = nearest(name, names);
    const message = `unknown tool "${name}"${likely ? `; did you mean ${likely}?` : ''}`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  });
  return server;
}
