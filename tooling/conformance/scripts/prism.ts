// Sends the requests of the fixtures to Prism, an independent validating server, and prints the score.
import { compile } from '@oas/compile';
import { messageOf } from '@oas/core';
import { dataOf, isRefused, type Scenario, scenariosOf, textOf } from '@oas/fixtures';
import { createConnector, stringifyJson } from '@oas/runtime';
import { NOT_PUT, REFUSED } from '../src/prism/exceptions.ts';
import { installPrism, objectionIn, PRISM_VERSION } from '../src/prism/server.ts';

const startPrism = installPrism();
const notPut = new Map(NOT_PUT.map(([reason]) => [reason, 0]));
const excused = new Map(REFUSED.map(([reason]) => [reason, 0]));
const failures: string[] = [];
const sound = { sent: 0, accepted: 0 };
/** Inputs that we refuse, sent with validation off. They show that Prism is judging. */
const wrong = { sent: 0, refused: 0 };

const add = (counts: Map<string, number>, reason: string, count: number) =>
  counts.set(reason, (counts.get(reason) ?? 0) + count);

// Prism throws on some requests, and then never answers.
let pending: AbortController | undefined;
process.on('unhandledRejection', () => pending?.abort());

async function put(scenario: Scenario): Promise<void> {
  const { title, given, folder } = scenario;
  const { manifest } = await compile({ text: textOf(scenario) }, { id: 'demo', refRoot: folder });
  const { origin, close } = await startPrism(dataOf(scenario));
  const connector = createConnector(manifest, {
    baseUrl: origin,
    allowedHosts: [new URL(origin).host],
    env: { ...given.env, OAS_STORE: 'memory' },
    validate: 'off',
    retries: 0,
  });
  for (const call of scenario.calls) {
    pending = new AbortController();
    const result = await connector.call(call.action ?? 'run', call.input, { ...call.options, signal: pending.signal });
    const objection = objectionIn(result);
    if (isRefused(call)) {
      if (result.status_code === null) continue;
      wrong.sent++;
      if (objection) wrong.refused++;
      continue;
    }
    sound.sent++;
    const excuse = REFUSED.find(([, titles, objections]) => titles.test(title) && objections.test(objection ?? ''));
    if (!objection) sound.accepted++;
    else if (excuse) add(excused, excuse[0], 1);
    else failures.push(`${title}\n  ${stringifyJson(call.input ?? {})}: ${objection}`);
  }
  await connector.close();
  await close();
}

for (const scenario of scenariosOf().filter(({ calls }) => calls.length > 0)) {
  const [reason] = NOT_PUT.find(([, applies]) => applies(scenario)) ?? [];
  if (reason) add(notPut, reason, scenario.calls.filter((call) => !isRefused(call)).length);
  else await put(scenario).catch((error) => failures.push(`${scenario.title}\n  ${messageOf(error)}`));
}
for (const [reason, count] of excused) if (count === 0) failures.push(`nothing is refused because ${reason}`);

const list = (counts: Map<string, number>) =>
  [...counts].map(([reason, count]) => `${String(count).padStart(6)}  ${reason}`).join('\n');
console.log(`Prism ${PRISM_VERSION} accepts ${sound.accepted} of ${sound.sent} requests.
It refuses ${wrong.refused} of ${wrong.sent} wrong inputs, sent with validation off.

Refused, though sound:
${list(excused)}

Not put to it:
${list(notPut)}`);
for (const failure of failures) console.error(`\nFAIL ${failure}`);
process.exitCode = failures.length > 0 ? 1 : 0;
