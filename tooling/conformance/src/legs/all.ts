import type { Scenario } from '@oas/fixtures';
import { runnableConnectors } from '../connectors.ts';
import { generatedClientLeg } from './generated-client.ts';
import type { Leg } from './leg.ts';
import { mcpLeg } from './mcp.ts';
import { runtimeLeg } from './runtime.ts';

/** Prepares every leg, with connectors in `folder`. The function returned gives those that a scenario must pass. */
export async function allLegs(folder: string): Promise<(scenario: Scenario) => Record<string, Leg>> {
  const generate = await runnableConnectors(folder);
  const client = generatedClientLeg(generate);
  return (scenario) => ({
    'the runtime': runtimeLeg,
    'the generated client': client,
    ...(!scenario.given.notThroughMcp && { MCP: mcpLeg }),
  });
}
