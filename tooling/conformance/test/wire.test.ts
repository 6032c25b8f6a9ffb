import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scenariosOf } from '@oas/fixtures';
import { afterAll, test } from 'vitest';
import { generatedClientLeg } from '../src/legs/generated-client.ts';
import { mcpLeg } from '../src/legs/mcp.ts';
import { runtimeLeg } from '../src/legs/runtime.ts';
import { runScenario } from '../src/run.ts';
import { startServer } from '../src/server/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'oas-conformance-'));
const server = await startServer();
const inCode = { 'the runtime': runtimeLeg, 'the generated client': await generatedClientLeg(folder) };

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

for (const scenario of scenariosOf()) {
  test(scenario.title, () =>
    runScenario(server, scenario, scenario.given.notThroughMcp ? inCode : { ...inCode, MCP: mcpLeg }),
  );
}
