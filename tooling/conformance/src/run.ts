import { type Compiled, compile } from '@oas/compile';
import { messageOf } from '@oas/core';
import { type Scenario, textOf } from '@oas/fixtures';
import type { Manifest } from '@oas/model';
import type { ClientOptions } from '@oas/runtime';
import { expect } from 'vitest';
import { checkBuild, checkIssues } from './checks/build.ts';
import { checkCall } from './checks/call.ts';
import type { Leg } from './legs/leg.ts';
import type { WireServer } from './server/server.ts';

/**
 * Compiles a scenario and runs it through each leg. It throws at the first thing that is not as the fixture says.
 * `newIssues` lets pass a diagnostic that the fixture does not list.
 */
export async function runScenario(
  server: WireServer,
  scenario: Scenario,
  legs: Record<string, Leg>,
  { newIssues = false } = {},
): Promise<void> {
  const compiled = await compileScenario(server, scenario);
  checkIssues(scenario, compiled, newIssues);
  await checkBuild(scenario, compiled);
  for (const [name, leg] of Object.entries(legs)) {
    try {
      await runLeg(server, scenario, compiled.manifest, leg);
    } catch (error) {
      if (error instanceof Error) error.message = `through ${name}: ${error.message}`;
      throw error;
    }
  }
}

/** The document of a scenario, compiled with the server's addresses in it. */
function compileScenario(server: WireServer, scenario: Scenario): Promise<Compiled> {
  const { fetchedFrom } = scenario.given;
  const text = textOf(scenario);
  if (fetchedFrom === undefined)
    return compile({ text: server.localize(text) }, { id: 'demo', refRoot: scenario.folder });
  server.record([{ status: 200, body: text }]);
  return compile(server.origin + fetchedFrom, { id: 'demo', allowPrivate: true });
}

async function runLeg(server: WireServer, scenario: Scenario, manifest: Manifest, leg: Leg): Promise<void> {
  const { built, webhook, accepts = [], rejects = [] } = scenario.given;
  const opening = leg(manifest, clientOptions(server, scenario, manifest));
  if (built?.refusal) return expect(await opening.then(() => 'no refusal', messageOf)).toContain(built.refusal);

  const caller = await opening;
  try {
    for (const call of scenario.calls) await checkCall(server, caller, manifest, call);
    if (webhook === undefined || !caller.validateWebhook) return;
    for (const payload of accepts) expect(caller.validateWebhook(webhook, payload)).toEqual([]);
    for (const payload of rejects) expect(caller.validateWebhook(webhook, payload)).not.toEqual([]);
  } finally {
    await caller.close();
  }
}

function clientOptions(server: WireServer, { given }: Scenario, manifest: Manifest): ClientOptions {
  const { cert, key } = server.identity;
  const pem: Record<string, string> = { '<certificate>': cert, '<private key>': key };
  return {
    ...(manifest.servers.length === 0 && { baseUrl: server.origin }),
    env: Object.fromEntries(Object.entries(given.env ?? {}).map(([name, value]) => [name, pem[value] ?? value])),
    retries: { delay: 0 },
    tls: { ca: cert },
    ...JSON.parse(server.localize(JSON.stringify(given.client ?? {}))),
    // Whatever a fixture says, nothing but this server can be reached.
    allowedHosts: server.hosts,
  };
}
