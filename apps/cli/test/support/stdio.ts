import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bin } from './cli.ts';

/** Calls one tool of the MCP server that `command` starts, `oas …` or a script, and gives the text of its result. */
export async function callTool(cwd, command, name, input, env) {
  const args = command.split(' ').map((word, index) => (index === 0 && word === 'oas' ? bin : word));
  const client = new Client({ name: 'test', version: '1' });
  const server = { command: process.execPath, args, cwd, env: { OAS_STORE: 'memory', ...env }, stderr: 'ignore' };
  await client.connect(new StdioClientTransport(server));
  try {
    return (await client.callTool({ name, arguments: input })).content[0].text;
  } finally {
    await client.close();
  }
}
