// Checks the fixture of the construct named in the arguments, and prints only what failed.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startTsc } from '../src/tsc.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oas-construct-')));
process.on('exit', () => rmSync(folder, { recursive: true }));
// The compiler loads on another core, so it starts before the other imports.
const tsc = startTsc(folder);
const { messageOf, nearest } = await import('@oas/core');
const { constructIds, FIXTURES, readConstructs } = await import('@oas/fixtures');

try {
  const [id = ''] = process.argv.slice(2);
  const [construct] = readConstructs(FIXTURES, [id]);
  if (!construct) throw new Error(unknown(id));
  const all = readConstructs(FIXTURES, [id, ...(construct.row.provedBy ?? [])]);

  const [{ checkConstruct }, { report }] = await Promise.all([
    import('../src/construct.ts'),
    import('../src/report.ts'),
  ]);
  const failures = await checkConstruct(construct, all, { folder, tsc });
  console.log(failures.length > 0 ? report(failures) : `ok ${id}`);
  process.exit(failures.length > 0 ? 1 : 0);
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exit(2);
}

function unknown(id: string): string {
  if (id === '') return 'name a construct, as in: npm run construct parameter.allow-reserved';
  const ids = constructIds();
  const meant = nearest(id, ids) ?? ids.find((known) => known.includes(id));
  return `no construct has the id ${id}\n  ${meant ? `did you mean ${meant}?` : `to start one: npm run new-construct ${id}`}`;
}
