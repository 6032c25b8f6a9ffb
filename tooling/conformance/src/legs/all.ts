import { join } from 'node:path';
import { type Scenario, textOf } from '@oas/fixtures';
import { modularConnectors, runnableConnectors } from '../connectors.ts';
import { FETCH_OBSTACLES, FORBIDDEN_METHOD, throughFetch } from './fetch.ts';
import { generatedClientLeg, modularLeg } from './generated-client.ts';
import type { NamedLeg } from './leg.ts';
import { mcpLeg } from './mcp.ts';
import { noEvalLeg } from './no-eval.ts';
import { runtimeLeg } from './runtime.ts';

/** Prepares every leg, with connectors in `folder`. The function returned gives those that a scenario must pass. */
export async function allLegs(folder: string): Promise<(scenario: Scenario) => NamedLeg[]> {
  const root = join(folder, 'whole');
  const [whole, modular] = await Promise.all([runnableConnectors(root), modularConnectors(join(folder, 'modular'))]);
  const client = generatedClientLeg(whole);
  const obstacles = [FORBIDDEN_METHOD, ...FETCH_OBSTACLES];
  const withFetch = throughFetch((manifest, options) => client(manifest, { ...options, fetch }), obstacles);
  const always: NamedLeg[] = [
    { name: 'the runtime', leg: runtimeLeg },
    { name: 'index.js', leg: client },
    { name: 'index.js without eval', leg: noEvalLeg(root, whole), sameAs: 'index.js' },
    { name: 'actions.js', leg: modularLeg(modular), sameAs: 'index.js' },
  ];
  return (scenario) => [
    ...always,
    // Node's fetch cannot be told to trust the server's certificate. workerd can, and runs these in tooling/portable.
    ...(textOf(scenario).includes('secure.test') ? [] : [{ name: 'index.js with fetch', leg: withFetch }]),
    ...(scenario.given.notThroughMcp ? [] : [{ name: 'MCP', leg: mcpLeg }]),
  ];
}
