import { OasError } from '@oas/core';
import { exposeApi, serveOnStdio } from '@oas/mcp';
import { operationLabel } from '@oas/model';
import { toClientOptions } from '../arguments/client.ts';
import type { ClientFlags } from '../arguments/groups.ts';
import { type HostFlags, hostOptions, type ToolFlags } from '../host/options.ts';
import { openSource, type SourceFlags } from '../source.ts';
import { endOnClosedOutput, warn } from '../terminal/output.ts';

type McpFlags = SourceFlags & ClientFlags & ToolFlags & HostFlags & { http?: boolean };

/** `oas mcp`. */
export async function mcp(source: string, flags: McpFlags): Promise<void> {
  if (!flags.http) checkStdioUsage(source, flags);
  // The writes are left in until they are exposed, so that the log can name the GETs among them.
  const { manifest, skipped } = await openSource(source, { ...flags, readOnly: false });
  const { readOnly, tools, maxResultBytes } = flags;
  const api = exposeApi(manifest, { client: toClientOptions(flags), readOnly, tools, maxResultBytes });
  const warnings = skipped.map((operation) => `${operationLabel(operation)} is skipped: ${operation.reason}`);

  if (flags.http) return (await import('../host/run.ts')).runHost({ mcp: [api], rest: [api], warnings }, flags);
  warnings.forEach(warn);
  endOnClosedOutput();
  serveOnStdio(api);
}

function checkStdioUsage(source: string, flags: McpFlags): void {
  const misplaced = hostOptions().find((option) => option.attributeName() in flags);
  if (misplaced) throw new OasError('usage', `${misplaced.long} needs --http`);
  if (source !== '-') return;
  throw new OasError('usage', 'standard input cannot carry both the document and MCP', {
    hint: 'name a file or a URL, or add --http',
  });
}
