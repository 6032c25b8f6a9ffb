// A row of the coverage table is believed only as far as these tests bear it out.
import { readConstructs, scenariosOf, versionsIn } from '@oas/fixtures';
import { afterAll, describe, expect, test } from 'vitest';
import { runtimeLeg } from '../src/legs/runtime.ts';
import { runScenario } from '../src/run.ts';
import { uses, without } from '../src/selector.ts';
import { startServer } from '../src/server/server.ts';

const constructs = readConstructs();
const scenarios = scenariosOf(constructs);
const server = await startServer();
afterAll(() => server.close());

/** A new diagnostic alone does not count: deleting any required field gives one. */
async function failsWithout(scenario, selector) {
  try {
    await runScenario(server, without(scenario, selector), { runtime: runtimeLeg }, { newIssues: true });
    return false;
  } catch {
    return true;
  }
}

for (const { id, row } of constructs.filter(({ row }) => !['not-needed', 'skipped'].includes(row.status))) {
  describe(id, () => {
    const sources = [id, ...(row.provedBy ?? [])];
    const proofs = scenarios.filter((scenario) => sources.includes(scenario.construct) && uses(scenario, row.selector));

    test.each(versionsIn(row.versions))('a case asserts it in %s', async (version) => {
      const candidates = proofs.filter((scenario) => scenario.version === version);
      expect(candidates.length, `cases whose document has ${row.selector}`).toBeGreaterThan(0);
      if (row.neutral) return;
      for (const scenario of candidates) if (await failsWithout(scenario, row.selector)) return;
      expect.fail(`every case still passes with ${row.selector} deleted`);
    });

    if (row.status === 'partial') {
      test('a case raises its diagnostic', () => {
        expect(proofs.flatMap(({ given }) => given.built?.issues ?? [])).toContain(`partial ${id}`);
      });
    }
  });
}
