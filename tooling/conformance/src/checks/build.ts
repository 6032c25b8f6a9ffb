import type { Compiled } from '@oas/compile';
import { convertDocument } from '@oas/compile/convert';
import { type Scenario, textOf } from '@oas/fixtures';
import { deriveTools } from '@oas/mcp';
import { connectorOf } from '../connectors.ts';
import { expectEqual, expectMatch, Mismatch, show } from '../expectations.ts';

/** Asserts that the diagnostics are those that a scenario lists, and unless `orMore`, no others. */
export function checkIssues({ given }: Scenario, { diagnostics }: Compiled, orMore: boolean): void {
  const wanted = given.built?.issues ?? [];
  const raised = new Map(diagnostics.map(({ support, construct, message }) => [`${support} ${construct}`, message]));
  if (wanted.every((issue) => raised.has(issue)) && (orMore || raised.size === new Set(wanted).size)) return;
  const found = [...raised].map(([issue, message]) => `${issue} (${message})`);
  throw new Mismatch('the diagnostics', wanted.join(', ') || 'none', found.join(', ') || 'none');
}

/** An assertion for each thing that a scenario may say of the manifest, examples, types, tool and converted document. */
export function buildChecks(scenario: Scenario, { manifest, examples }: Compiled): (() => Promise<unknown>)[] {
  const { built = {} } = scenario.given;
  const inputs = examples.map(({ input }) => input);
  return [
    async () => built.manifest && expectMatch('the manifest', manifest, built.manifest),
    async () => built.action && expectMatch('the action', manifest.actions[0], built.action),
    async () => built.examples && expectEqual('the examples', inputs, built.examples),
    async () => built.types && checkDeclarations(connectorOf(manifest).get('index.d.ts') ?? '', built.types),
    async () => built.tool && expectMatch('the tool', deriveTools(manifest)[0], built.tool),
    async () => {
      if (!built.converted) return;
      const { document } = await convertDocument({ text: textOf(scenario) }, { refRoot: scenario.folder });
      expectMatch('the converted document', document, built.converted);
    },
  ];
}

const unindented = (text: string): string => text.replace(/\n +/g, '\n');

function checkDeclarations(declarations: string, texts: readonly string[]): void {
  const whole = unindented(declarations);
  for (const text of texts.map(unindented)) {
    if (!whole.includes(text))
      throw new Mismatch('index.d.ts', `a text with ${show(text)}`, `at best ${show(nearestLines(whole, text))}`);
  }
}

/** The run of lines that has the most words of a text. */
function nearestLines(whole: string, text: string): string | undefined {
  const words = text.match(/\w+/g) ?? [];
  const height = text.split('\n').length;
  const runs = whole.split('\n').map((_, start, lines) => lines.slice(start, start + height).join('\n'));
  const score = (run: string): number => words.filter((word) => run.includes(word)).join('').length;
  return runs.toSorted((a, b) => score(b) - score(a))[0];
}
