import { type Compiled, compile } from '@oas/compile';
import { OasError } from '@oas/core';
import { type Scenario, textOf } from '@oas/fixtures';
import type { Manifest } from '@oas/model';
import type { ClientOptions } from '@oas/runtime';
import { buildChecks, checkIssues } from './checks/build.ts';
import { checkCall } from './checks/call.ts';
import type { Transcript } from './checks/transcript.ts';
import { checkWebhook } from './checks/webhook.ts';
import { expectEqual, expectText, show } from './expectations.ts';
import type { Caller, Leg, NamedLeg } from './legs/leg.ts';
import type { WireServer } from './server/server.ts';

/** Takes what a check threw. */
type OnFault = (error: unknown) => void;

const rethrow: OnFault = (error) => {
  throw error;
};

/**
 * Compiles a scenario and runs it through each leg. It throws at the first thing that is not as the fixture says,
 * unless `onFault` is given. That is told each fault of the build, and each of the first leg that has any: the later legs
 * would mostly repeat them. `newIssues` lets pass a diagnostic that the fixture does not list.
 */
export async function runScenario(
  server: WireServer,
  scenario: Scenario,
  legs: readonly NamedLeg[],
  { newIssues = false, onFault = rethrow }: { newIssues?: boolean; onFault?: OnFault } = {},
): Promise<void> {
  const compiled = await compileScenario(server, scenario);
  for (const check of [async () => checkIssues(scenario, compiled, newIssues), ...buildChecks(scenario, compiled)])
    await check().catch(onFault);
  const transcripts = new Map<string, Transcript[]>();
  for (const { name, leg, sameAs } of legs) {
    const faults: unknown[] = [];
    const note: OnFault = (error) => faults.push(placed(`through ${name}`, error));
    const calls = await runLeg(server, scenario, compiled.manifest, leg, note).catch(note);
    if (!calls || faults.length > 0) return faults.forEach(onFault);
    if (sameAs) expectEqual(`through ${name}: the calls, against those of ${sameAs}`, calls, transcripts.get(sameAs));
    transcripts.set(name, calls);
  }
}

/** Says in an error where it happened. */
function placed(place: string, error: unknown): unknown {
  if (error instanceof Error) error.message = `${place}: ${error.message}`;
  return error;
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
export async function runLeg(
  server: WireServer,
  scenario: Scenario,
  manifest: Manifest,
  leg: Leg,
  onFault = rethrow,
): Promise<Transcript[]> {
  const { refusal } = scenario.given.built ?? {};
  const opening = leg(manifest, clientOptions(server, scenario, manifest));
  if (refusal) {
    expectText('the refusal of the options', await refusalOf(opening), refusal);
    return [];
  }

  const caller = await opening;
  try {
    const transcripts: Transcript[] = [];
    for (const call of scenario.calls) {
      const place = `with the input ${show(call.input ?? {})}`;
      await checkCall(server, caller, manifest, call).then(
        (transcript) => transcripts.push(transcript),
        (error) => onFault(placed(place, error)),
      );
    }
    await checkWebhook(caller, scenario);
    return transcripts;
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
