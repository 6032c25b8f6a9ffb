import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scenariosOf } from '@oas/fixtures';
import { afterAll, test } from 'vitest';
import { allLegs } from '../src/legs/all.ts';
import { runScenario } from '../src/run.ts';
import { startServer } from '../src/server/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'oas-conformance-'));
const server = await startServer();
const legsOf = await allLegs(folder);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

for (const scenario of scenariosOf()) test(scenario.title, () => runScenario(server, scenario, legsOf(scenario)));
