import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Construct, faultsOf, type Scenario, scenariosOf } from '@oas/fixtures';
import { checkDocument } from '../checks/document.ts';
import { checkKeywordTable } from '../checks/keyword-table.ts';
import { checkLimitation, checkProof, claimedVersions } from '../checks/row.ts';
import { scenarioOf, writeTypedUses } from '../checks/types.ts';
import { allLegs } from '../legs/all.ts';
import { runScenario } from '../run.ts';
import { startServer } from '../server/server.ts';
import type { startTsc } from '../tsc.js';
import type { Failure } from './report.ts';

/** A scratch folder, and a compiler for the files in it. */
export interface Scratch {
  folder: string;
  tsc: ReturnType<typeof startTsc>;
  /** The path of the runtime's entry in the sources. */
  runtime: string;
}

/** Puts one fixture through the checks of the suite. `all` holds it, and the fixtures that it is proved by. */
export async function checkConstruct(construct: Construct, all: Construct[], scratch: Scratch): Promise<Failure[]> {
  const failures: Failure[] = faultsOf(construct, all).map((error) => ({ subject: 'the fixture', error }));
  const attempt = async (place: Omit<Failure, 'error'>, check: () => unknown): Promise<void> => {
    try {
      await check();
    } catch (error) {
      failures.push({ ...place, error });
    }
  };

  await attempt({ subject: 'the table of keywords' }, checkKeywordTable);
  const everyScenario = scenariosOf(all);
  const scenarios = construct.cases.length > 0 ? scenariosOf([construct]) : everyScenario;
  const typing = typeFailures(scenarios, scratch).catch((error) => [{ subject: 'the types', error }]);
  const [server, legsOf] = await Promise.all([startServer(), allLegs(scratch.folder)]);
  for (const scenario of scenarios) {
    await attempt(placeOf(scenario), () => checkDocument(scenario));
    const onFault = (error: unknown) => failures.push({ ...placeOf(scenario), error });
    await runScenario(server, scenario, legsOf(scenario), { onFault }).catch(onFault);
  }
  // A case that fails already would pass for a proof, and often fails to compile for the same reason.
  if (failures.length === 0) {
    for (const version of claimedVersions(construct))
      await attempt({ subject: 'the row', version }, () => checkProof(server, construct, everyScenario, version));
    await attempt({ subject: 'the row' }, () => checkLimitation(construct, everyScenario));
    failures.push(...(await typing));
  }
  server.close();
  return failures;
}

const placeOf = ({ given, version }: Scenario): Omit<Failure, 'error'> => ({ subject: given.name, version });

/** Bundling `runtime.d.ts` takes seconds, so here the connectors take the runtime's types from its source. */
async function typeFailures(scenarios: Scenario[], { folder, tsc, runtime }: Scratch): Promise<Failure[]> {
  const root = join(folder, 'types');
  mkdirSync(root);
  writeFileSync(join(root, 'runtime.d.ts'), `export * from ${JSON.stringify(runtime)};`);
  const uses = await writeTypedUses(root, scenarios);
  const faults = await tsc(uses.map(({ file }) => file));
  return faults.map(({ file, message }) => {
    const scenario = scenarioOf(uses, file);
    return { ...(scenario ? placeOf(scenario) : { subject: 'the types' }), error: `tsc --strict: ${message}` };
  });
}
