// Measures the search tool: npx tsx --conditions=@oas/source eval/measure.ts <documents folder> <tuning|held-out>
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile } from '@oas/compile';
import { createSearch } from '../src/search/ranking.ts';

const TOP = 5;

const [documents, set] = process.argv.slice(2);
if (!documents || !set) throw new Error('usage: measure.ts <documents folder> <tuning|held-out>');
const folder = fileURLToPath(new URL(set, import.meta.url));

const ranks: number[] = [];
for (const file of readdirSync(folder)) {
  const api = basename(file, '.tsv');
  const { manifest } = await compile(join(documents, `${api}.json`), { id: api });
  const search = createSearch(manifest);
  const lines = readFileSync(join(folder, file), 'utf8').trim().split('\n');
  const own = lines.map((line) => {
    const [query = '', pattern] = line.split('\t');
    const isRight = (name: string): boolean => new RegExp(`^(${pattern})$`).test(name);
    if (!manifest.actions.some(({ name }) => isRight(name))) throw new Error(`${api} has no action ${pattern}`);
    const names = search(query, TOP).map(({ name }) => name);
    // Whoever has seen the misses of a set tunes on it.
    if (set === 'tuning' && !names.some(isRight)) console.log(`  missed "${query}": ${names.join(', ')}`);
    return names.findIndex(isRight);
  });
  report(api, own);
  ranks.push(...own);
}
report('all', ranks);

function report(name: string, found: number[]): void {
  const share = (count: number): string => `${count}/${found.length} (${Math.round((100 * count) / found.length)}%)`;
  const first = found.filter((rank) => rank === 0).length;
  console.log(`${name}: top five ${share(found.filter((rank) => rank >= 0).length)}, first ${share(first)}`);
}
