import type { CompatibilityIssue, CompatibilityReport, Support } from '@oas/model';
import { groupIssues } from './groups.ts';
import { SUPPORT_MEANINGS } from './support.ts';
import { counted, filePosition, oneLine, totals } from './wording.ts';

/** Functions that colour text. The default export of picocolors fits. */
export type Colors = Record<'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan', (text: string) => string>;

/** How `reportText` writes. */
export interface TextOptions {
  /** The document's name, for the first line. */
  source?: string;
  /** Leave nothing out. By default the length depends on how many constructs have issues, not on the document's size. */
  verbose?: boolean;
  /** Default: no colour. */
  colors?: Colors;
}

const PLAIN: Colors = { bold: String, dim: String, red: String, yellow: String, green: String, cyan: String };

const COLOR_OF: Record<Support | CompatibilityReport['status'], keyof Colors> = {
  supported: 'green',
  unsupported: 'red',
  partial: 'yellow',
  loosened: 'yellow',
  repaired: 'cyan',
};

/** Issues for each construct, operations for each issue, and characters for each piece of the document's text. */
const BRIEF = { issues: 5, operations: 3, characters: 400 };
const VERBOSE = { issues: Infinity, operations: Infinity, characters: Infinity };

interface Layout {
  colors: Colors;
  limits: typeof BRIEF;
}

/** The report for a terminal, grouped by support and then by construct. Ends in a line break. */
export function reportText(report: CompatibilityReport, options: TextOptions = {}): string {
  const { source, verbose, colors = PLAIN } = options;
  const layout = { colors, limits: verbose ? VERBOSE : BRIEF };
  const status = colors.bold(colors[COLOR_OF[report.status]](report.status));
  const headline = `${source === undefined ? 'Status' : oneLine(source)}: ${status}\n${totals(report)}`;
  const sections = Array.from(groupIssues(report.issues, 'support'), ([support, issues]) =>
    supportLines(support, issues, layout).join('\n'),
  );
  return `${[headline, ...sections].join('\n\n')}\n`;
}

function supportLines(support: Support, issues: CompatibilityIssue[], layout: Layout): string[] {
  const { colors } = layout;
  const title = colors.bold(colors[COLOR_OF[support]](`${support} (${issues.length})`));
  const constructs = [...groupIssues(issues, 'construct')];
  return [
    `${title}: ${SUPPORT_MEANINGS[support]}`,
    ...constructs.flatMap(([construct, group]) => constructLines(construct, group, layout)),
  ];
}

function constructLines(construct: string, issues: CompatibilityIssue[], layout: Layout): string[] {
  const { colors, limits } = layout;
  const shown = issues.slice(0, limits.issues).flatMap((issue) => issueLines(issue, layout));
  const hidden = issues.length - limits.issues;
  if (hidden > 0) shown.push(`    ${colors.dim(`and ${counted(hidden, 'more issue')}; -v lists all`)}`);
  return [`  ${colors.bold(oneLine(construct))} (${issues.length})`, ...shown];
}

function issueLines(issue: CompatibilityIssue, { colors, limits }: Layout): string[] {
  const show = (text: string): string =>
    oneLine(text.length > limits.characters ? `${text.slice(0, limits.characters)}…` : text);
  const place = [filePosition(issue), issue.location].filter(Boolean).map(show).join(' ');
  const lines = [`    ${show(issue.message)}`, `      ${colors.dim(`at ${place}`)}`];

  const { operations = [] } = issue;
  if (operations.length > 0) {
    const named = operations.slice(0, limits.operations).map(show).join(', ');
    const hidden = operations.length - limits.operations;
    lines.push(`      ${colors.dim(`touches ${named}${hidden > 0 ? ` and ${hidden} more` : ''}`)}`);
  }
  return lines;
}
