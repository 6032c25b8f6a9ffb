import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';
import { nearest } from '@oas/model';
import type { Toolbox } from './tools/toolbox.ts';

/** An SDK server for these tools. It holds no state, so one can be made for each request. */
export function createServer(toolbox: Omit<Toolbox, 'summary'>): Server {
  const server = new Server(toolbox.identity, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({ tools: toolbox.tools }));
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const result = await toolbox.call(params.name, params.arguments ?? {}, context.mcpReq.signal);
    if (result) return result;
    const likely = nearest(
      params.name,
      toolbox.tools.map(({ name }) => name),
    );
    const message = `unknown tool "${params.name}"${likely ? `; did you mean ${likely}?` : ''}`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  });
  return server;
}
