import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  actionOf,
  compileScenario,
  FETCH_OBSTACLES,
  GUEST_MODULE,
  obstacleAmong,
  remoteLeg,
  runLeg,
  runnableConnectors,
  startServer,
  throughFetch,
} from '@oas/conformance';
import { isRefused, scenariosOf } from '@oas/fixtures';
import { afterAll, expect, test } from 'vitest';
import { startWorkerd } from '../src/workerd.ts';

const OBSTACLES = [
  ...FETCH_OBSTACLES,
  // workerd sends TRACE, but only methods that it knows, and in upper case.
  { name: 'a method that workerd respells', reason: 'the method', applies: ({ method }) => /[a-z]/.test(method) },
  {
    name: 'a reply in deflate',
    reason: 'cannot decompress',
    isInReply: true,
    applies: (_, { reply }) => reply?.headers?.['content-encoding'] === 'deflate',
  },
];

const folder = mkdtempSync(join(tmpdir(), 'oas-workerd-'));
const server = await startServer();
const generate = await runnableConnectors(folder);

// workerd must be given every module when it starts.
const manifests = new Map();
for (const scenario of scenariosOf()) {
  const { manifest } = await compileScenario(server, scenario);
  generate(manifest);
  manifests.set(scenario, manifest);
}
copyFileSync(GUEST_MODULE, join(folder, 'guest.js'));
copyFileSync(new URL('../programs/guest-worker.js', import.meta.url), join(folder, 'worker.js'));
const workerd = await startWorkerd(folder, [server.identity.cert]);

const exchange = async (body) => (await fetch(workerd.origin, { method: 'POST', body })).text();
const leg = throughFetch(remoteLeg(generate, exchange), OBSTACLES);
const counts = new Map();

function fateOf(manifest, call) {
  if (isRefused(call)) return 'refused as wrong input, as on Node';
  const obstacle = obstacleAmong(OBSTACLES, actionOf(manifest, call), call);
  if (!obstacle) return 'sent and answered as on Node';
  return `${obstacle.isInReply ? 'sent, and failed' : 'not sent, and refused'} with the reason: ${obstacle.name}`;
}

afterAll(() => {
  workerd.close();
  server.close();
  rmSync(folder, { recursive: true });
  const lines = [...counts].sort((a, b) => b[1] - a[1]).map(([fate, count]) => `${String(count).padStart(6)}  ${fate}`);
  console.log(`The calls of ${manifests.size} cases in workerd:\n${lines.join('\n')}`);
});

test('the Worker has no Node API and no eval', async () => {
  const platform = await (await fetch(workerd.origin)).json();
  expect(platform).toEqual({ process: 'undefined', Buffer: 'undefined', canEvaluate: false });
});

for (const [scenario, manifest] of manifests) {
  test(scenario.title, async () => {
    await runLeg(server, scenario, manifest, leg);
    for (const fate of scenario.calls.map((call) => fateOf(manifest, call)))
      counts.set(fate, (counts.get(fate) ?? 0) + 1);
  });
}
