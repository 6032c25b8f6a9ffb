import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { printable } from '@oas/model';
import type { ExposedApi } from '../api.ts';
import { createServer } from '../server.ts';
import { createToolbox } from '../tools/toolbox.ts';
import { LineTransport } from './transport.ts';

/** Serves an API on standard input and output, and logs to standard error. The process ends with its input. */
export function serveOnStdio(api: ExposedApi): void {
  const log = (line: string): boolean => process.stderr.write(`${api.manifest.id}: ${printable(line)}\n`);
  const toolbox = createToolbox([api]);
  serveStdio(() => createServer(toolbox), {
    transport: new LineTransport(process.stdin, process.stdout),
    onerror: (error) => log(error.message),
  });
  log(`serving ${api.manifest.actions.length} actions on stdio, as ${toolbox.summary}`);
  for (const note of api.notes()) log(note);
}
