// A row of the coverage table is believed only as far as these checks bear it out.
import { OasError } from '@oas/core';
import { type Construct, type Scenario, type Version, versionsIn } from '@oas/fixtures';
import { Mismatch } from '../expectations.ts';
import { runtimeLeg } from '../legs/runtime.ts';
import { runScenario } from '../run.ts';
import { uses, without } from '../selector.ts';
import type { WireServer } from '../server/server.ts';

/** The versions in which a row claims that its construct has an effect. */
export const claimedVersions = ({ row }: Construct): Version[] => (row.selector ? versionsIn(row.versions) : []);

/** Asserts that a case of this version has the construct, and fails once the construct is deleted. */
export async function checkProof(
  server: WireServer,
  construct: Construct,
  scenarios: readonly Scenario[],
  version: Version,
): Promise<void> {
  const { selector = '', neutral } = construct.row;
  const candidates = proofsOf(construct, scenarios).filter((scenario) => scenario.version === version);
  if (candidates.length === 0) throw new Mismatch('its cases', `one whose document has ${selector}`, 'none has');
  if (neutral) return;
  for (const scenario of candidates) if (await fails(server, without(scenario, selector))) return;
  throw new Mismatch(`with ${selector} deleted`, 'a case fails', 'every case still passes');
}

/** Asserts that a case raises the diagnostic of a partial row. */
export function checkLimitation(construct: Construct, scenarios: readonly Scenario[]): void {
  const issue = `partial ${construct.id}`;
  const isRaised = proofsOf(construct, scenarios).some(({ given }) => given.built?.issues?.includes(issue));
  if (construct.row.status === 'partial' && !isRaised)
    throw new Mismatch('its cases', `one with "${issue}" under built.issues`, 'none has');
}

function proofsOf({ id, row: { provedBy = [], selector } }: Construct, scenarios: readonly Scenario[]): Scenario[] {
  return scenarios.filter((each) => [id, ...provedBy].includes(each.construct) && selector && uses(each, selector));
}

/** A new diagnostic alone does not count: deleting any required field gives one. A crash is thrown on. */
async function fails(server: WireServer, scenario: Scenario): Promise<boolean> {
  try {
    await runScenario(server, scenario, [{ name: 'the runtime', leg: runtimeLeg }], { newIssues: true });
    return false;
  } catch (error) {
    if (error instanceof Mismatch || error instanceof OasError) return true;
    throw error;
  }
}
