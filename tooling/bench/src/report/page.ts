import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { inPackage, nodeVersion } from '../cache.ts';
import { OURS, type Outcome, type Verdict } from '../row.ts';
import { chart } from './chart.ts';
import { sampleText } from './text.ts';

const PAGE = inPackage('../../docs/performance.md');
const CHART = inPackage('../../docs/performance.svg');

/** Rewrites the chart, and the parts of the page that stand between `<!-- name -->` and `<!-- /name -->`. */
export function writePage(outcomes: Outcome[]): void {
  const compared = outcomes.filter(({ medians }) => medians.has(OURS));
  const parts = {
    machine: machine(),
    targets: table(['Job', 'oas', 'Others', 'Must reach', 'Aim'], compared.map(comparedCells)),
    everyday: table(['Job', 'Small', 'Large'], outcomes.filter((each) => !compared.includes(each)).map(everydayCells)),
  };
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, text] of Object.entries(parts)) {
    page = page.replace(new RegExp(`(?<=<!-- ${name} -->).*(?=<!-- /${name} -->)`, 's'), () => `\n${text}\n`);
  }
  writeFileSync(PAGE, page);
  writeFileSync(CHART, chart(compared));
}

function machine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `Measured on ${availableParallelism()} cores (${cpus()[0]?.model.trim()}) with ${memory} GiB, ${type()} and Node ${nodeVersion()}.`;
}

function comparedCells(outcome: Outcome): string[] {
  const { row, medians, must, aim } = outcome;
  const named = (isOurs: boolean): string =>
    [...medians.keys()]
      .filter((name) => name.startsWith(OURS) === isOurs)
      .map((name) => (name === OURS ? '' : `${name}: `) + sideCell(outcome, name))
      .join('<br>');
  return [row.title, named(true), named(false), must.map(verdictCell).join('<br>'), aim ? verdictCell(aim) : ''];
}

function everydayCells(outcome: Outcome): string[] {
  return [outcome.row.title, sideCell(outcome, 'small'), sideCell(outcome, 'large')];
}

function sideCell({ row, medians }: Outcome, name: string): string {
  const sample = medians.get(name);
  if (sample === undefined) return '';
  return sample instanceof Error ? 'fails' : sampleText(sample, row.unit);
}

function verdictCell({ holds, wanted, measured }: Verdict): string {
  return `${wanted}: ${holds ? 'met' : '**missed**'}, ${measured}`;
}

function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
