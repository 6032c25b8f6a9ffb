import { type Scenario, textOf } from '@oas/fixtures';
import { runnableConnectors } from '../connectors.ts';
import { FETCH_OBSTACLES, FORBIDDEN_METHOD, throughFetch } from './fetch.ts';
import { generatedClientLeg } from './generated-client.ts';
import type { Leg } from './leg.ts';
import { mcpLeg } from './mcp.ts';
import { noEvalLeg } from './no-eval.ts';
import { runtimeLeg } from './runtime.ts';

/** Prepares every leg, with connectors in `folder`. The function returned gives those that a scenario must pass. */
export async function allLegs(folder: string): Promise<(scenario: Scenario) => Record<string, Leg>> {
  const generate = await runnableConnectors(folder);
  const client = generatedClientLeg(generate);
  const withoutEval = noEvalLeg(folder, generate);
  const obstacles = [FORBIDDEN_METHOD, ...FETCH_OBSTACLES];
  const withFetch = throughFetch((manifest, options) => client(manifest, { ...options, fetch }), obstacles);
  return (scenario) => ({
    'the runtime': runtimeLeg,
    'the generated client': client,
    'the client without eval': withoutEval,
    // Node's fetch cannot be told to trust the server's certificate. workerd can, and runs these in tooling/portable.
    ...(!textOf(scenario).includes('secure.test') && { 'the client with fetch': withFetch }),
    ...(!scenario.given.notThroughMcp && { MCP: mcpLeg }),
  });
}
