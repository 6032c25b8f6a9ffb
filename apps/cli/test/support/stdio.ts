import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bin } from './cli.ts';

/** Calls one tool of the MCP server that `command` starts, `oas …` or a script, and gives the text of its result. */
export async function callTool(cwd, command, name, input, env) {
  const args = command.split(' ').map((word, index) => (index === 0 && word === 'oas' ? bin : word));
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: 'ignore' }));
  try {
    return (await client.callTool({ name, arguments: input })).content[0].text;
  } finally {
    await client.close();
  }
}
