import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Mismatch } from '../expectations.ts';

const KEYWORDS = fileURLToPath(new URL('../../../../packages/model/src/keywords', import.meta.url));

/** Asserts that `table.ts` lists each file beside it. A keyword that is not listed would just do nothing. */
export function checkKeywordTable(folder = KEYWORDS): void {
  const table = readFileSync(join(folder, 'table.ts'), 'utf8').split(/\r?\n/);
  for (const file of readdirSync(folder).filter((name) => /^[\w-]+\.ts$/.test(name) && name !== 'table.ts')) {
    const line = `export * from './${file}';`;
    if (!table.includes(line)) throw new Mismatch(`${file} is missing from keywords/table.ts`, line, 'no such line');
  }
}
