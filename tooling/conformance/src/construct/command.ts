import { messageOf, nearest, OasError } from '@oas/core';
import { type Construct, constructIds, FIXTURES, readConstructs } from '@oas/fixtures';
import { checkConstruct, type Scratch } from './check.ts';
import { report } from './report.ts';

/** Checks the construct with this id, prints only what failed, and gives the exit status. */
export async function runCommand(id: string | undefined, scratch: Scratch): Promise<number> {
  try {
    const construct = find(id);
    const all = [construct, ...readConstructs(FIXTURES, construct.row.provedBy ?? [])];
    const failures = await checkConstruct(construct, all, scratch);
    console.log(failures.length > 0 ? report(failures) : `ok ${id}`);
    return failures.length > 0 ? 1 : 0;
  } catch (error) {
    console.error(`error: ${messageOf(error)}`);
    if (error instanceof OasError && error.hint) console.error(`  ${error.hint}`);
    return 2;
  }
}

function find(id: string | undefined): Construct {
  if (!id) throw new OasError('usage', 'name a construct, as in: npm run construct parameter.allow-reserved');
  const [construct] = readConstructs(FIXTURES, [id]);
  if (construct) return construct;
  const ids = constructIds();
  const meant = nearest(id, ids) ?? ids.find((known) => known.split('.').includes(id));
  const start = `to start it: npm run new-construct ${id}`;
  throw new OasError('usage', `no construct has the id ${id}`, { hint: meant ? `did you mean ${meant}?` : start });
}
