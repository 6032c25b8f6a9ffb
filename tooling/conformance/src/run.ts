import { type Compiled, compile } from '@oas/compile';
import { OasError } from '@oas/core';
import { type Scenario, textOf } from '@oas/fixtures';
import type { Manifest } from '@oas/model';
import type { ClientOptions } from '@oas/runtime';
import { checkBuild, checkIssues } from './checks/build.ts';
import { checkCall } from './checks/call.ts';
import { expectEqual, expectText, Mismatch, show } from './expectations.ts';
import type { Caller, Leg } from './legs/leg.ts';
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
  for (const [name, leg] of Object.entries(legs))
    await within(`through ${name}`, () => runLeg(server, scenario, compiled.manifest, leg));
}

/** Runs a step, and says in any error where it happened. */
async function within(place: string, step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (error instanceof Error) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/** The document of a scenario, compiled with the server's addresses in it. */
export function compileScenario(server: WireServer, scenario: Scenario): Promise<Compiled> {
  const { fetchedFrom } = scenario.given;
  const text = textOf(scenario);
  if (fetchedFrom === undefined)
    return compile({ text: server.localize(text) }, { id: 'demo', refRoot: scenario.folder });
  server.record([{ status: 200, body: text }]);
  return compile(server.origin + fetchedFrom, { id: 'demo', allowPrivate: true });
}

/** Makes the calls of a compiled scenario through one leg. */
export async function runLeg(server: WireServer, scenario: Scenario, manifest: Manifest, leg: Leg): Promise<void> {
  const { built, webhook, accepts = [], rejects = [] } = scenario.given;
  const opening = leg(manifest, clientOptions(server, scenario, manifest));
  if (built?.refusal) return expectText('the refusal of the options', await refusalOf(opening), built.refusal);

  const caller = await opening;
  try {
    for (const call of scenario.calls)
      await within(`with the input ${show(call.input ?? {})}`, () => checkCall(server, caller, manifest, call));
    if (webhook === undefined || !caller.validateWebhook) return;
    for (const payload of accepts)
      expectEqual(`the errors of ${show(payload)}`, await caller.validateWebhook(webhook, payload), []);
    for (const payload of rejects) {
      const errors = await caller.validateWebhook(webhook, payload);
      if (errors.length === 0) throw new Mismatch(`the errors of ${show(payload)}`, 'some', 'none');
    }
  } finally {
    await caller.close();
  }
}

async function refusalOf(opening: Promise<Caller>): Promise<string | undefined> {
  try {
    await (await opening).close();
    return undefined;
  } catch (error) {
    if (error instanceof OasError) return error.message;
    throw error;
  }
}

function clientOptions(server: WireServer, { given }: Scenario, manifest: Manifest): ClientOptions {
  const { cert, key } = server.identity;
  const pem: Record<string, string> = { '<certificate>': cert, '<private key>': key };
  const variables = Object.entries(given.env ?? {}).map(([name, value]) => [name, pem[value] ?? value]);
  return {
    ...(manifest.servers.length === 0 && { baseUrl: server.origin }),
    // No token may be read from, or left in, the store of whoever runs this.
    env: { ...Object.fromEntries(variables), OAS_STORE: 'memory' },
    retries: { delay: 0 },
    tls: { ca: cert },
    ...JSON.parse(server.localize(JSON.stringify(given.client ?? {}))),
    // Whatever a fixture says, nothing but this server can be reached.
    allowedHosts: server.hosts,
  };
}
