import type { ConstructRow } from '@oas/model';

/** A row of the coverage table, and where it is proved. */
export interface CoverageEntry {
  id: string;
  row: ConstructRow;
  /** The URL of the file that states the row. */
  url: string;
  /** The fixtures whose cases assert it. */
  proofs: { id: string; url: string }[];
}

/** In the order of the summary. */
const STATUSES: [ConstructRow['status'], label: string, meaning: string][] = [
  ['covered', 'covered', 'Works as the specification says.'],
  ['converted', 'converted', 'Swagger 2.0 only. Works by way of OpenAPI 3.'],
  ['partial', 'partial', 'Works, with the limit stated. `oas check` reports where a document meets it.'],
  ['not-needed', 'not needed', 'Has no effect on a call.'],
  ['skipped', 'skipped', 'Can affect a call, and is not supported.'],
];

/** Markdown: the count of each status, the limits, and then a table for each object, all under level-2 headings. */
export function coverageTables(entries: readonly CoverageEntry[]): string {
  const counts = STATUSES.map(([status, label, meaning]) => {
    const count = entries.filter(({ row }) => row.status === status).length;
    return [label, String(count), meaning];
  });
  const limits = entries.flatMap(({ id, row, url }) => (row.limitation ? [[link(id, url), row.limitation]] : []));
  const objects = [...new Set(entries.map(({ row }) => row.object))].sort(byLetters);
  return [
    section('Summary', ['Status', 'Rows', 'Meaning'], [...counts, ['all', String(entries.length), '']]),
    ...(limits.length > 0 ? [section('Limits', ['Construct', 'Limit'], limits)] : []),
    ...objects.map((object) =>
      section(
        object,
        ['Construct', 'Field', 'Versions', 'Section', 'Status', 'Proof', 'Notes'],
        entries.filter(({ row }) => row.object === object).map(cellsOf),
      ),
    ),
  ].join('\n');
}

function cellsOf({ id, row, url, proofs }: CoverageEntry): string[] {
  return [
    link(id, url),
    `\`${row.field}\``,
    row.versions,
    row.section,
    STATUSES.find(([status]) => status === row.status)?.[1] ?? row.status,
    proofs.map((proof) => link(proof.id === id ? 'cases' : proof.id, proof.url)).join(', '),
    [row.limitation, row.note].filter(Boolean).join(' '),
  ];
}

function section(title: string, head: string[], rows: string[][]): string {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(cell).join(' | ')} |\n`);
  return `## ${title}\n\n${lines.join('')}`;
}

const cell = (text: string): string => text.replaceAll('|', '\\|').replace(/\s+/g, ' ').trim();
const link = (text: string, url: string): string => `[${text}](${url})`;

/** Not by locale, so that the page is the same on every machine. */
const byLetters = (a: string, b: string): number => (a.toLowerCase() < b.toLowerCase() ? -1 : 1);
