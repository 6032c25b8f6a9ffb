import { readConstructs, scenariosOf } from '@oas/fixtures';
import { afterAll, test } from 'vitest';
import { checkLimitation, checkProof, claimedVersions } from '../src/checks/row.ts';
import { startServer } from '../src/server/server.ts';

const constructs = readConstructs();
const scenarios = scenariosOf(constructs);
const server = await startServer();
afterAll(() => server.close());

for (const construct of constructs) {
  for (const version of claimedVersions(construct))
    test(`${construct.id}: a case asserts it in ${version}`, () => checkProof(server, construct, scenarios, version));

  if (construct.row.status === 'partial')
    test(`${construct.id}: a case raises its diagnostic`, () => checkLimitation(construct, scenarios));
}
