import { brokenClientRules, deriveTools } from '@oas/mcp';
import type { Manifest } from '@oas/model';
import { causeOf, type Outcome, record } from '../outcome.ts';

/** Derives a tool for every action, and holds it to the rules of the known MCP clients. */
export function checkTools(manifest: Manifest, outcome: Outcome): void {
  const tools = deriveTools(manifest);
  outcome.tallies.tools = tools.length;
  for (const fault of brokenClientRules(tools)) record(outcome.failures, 'tools', causeOf(fault), fault);
}
