import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest, Report } from '@oas/model';
import { causeOf, type Outcome, record } from '../outcome.ts';

let runs = 0;

/** Runs `oas generate`, gate included, and reads its report. Gives the manifest if a connector was built. */
export async function generate(
  cli: string,
  path: string,
  out: string,
  outcome: Outcome,
): Promise<Manifest | undefined> {
  const reportPath = `${out}.report.json`;
  outcome.built = await runCli(cli, ['generate', path, '--id', 'api', '--out', out, '--report-path', reportPath]);
  const report: Report = JSON.parse(readFileSync(outcome.built ? join(out, 'report.json') : reportPath, 'utf8'));
  readReport(report, outcome);
  if (!outcome.built) return undefined;

  const manifest: Manifest = JSON.parse(readFileSync(join(out, 'manifest.json'), 'utf8'));
  outcome.tallies.webhooks = manifest.webhooks.length;
  return manifest;
}

/** A process for each document would double the time. A new query runs the entry again, on modules that stay warm. */
async function runCli(cli: string, args: string[]): Promise<boolean> {
  const entry = join(cli, 'dist', 'main.js');
  process.argv = [process.execPath, entry, ...args];
  await import(`${pathToFileURL(entry)}?run=${runs++}`);
  const succeeded = !process.exitCode;
  process.exitCode = 0;
  return succeeded;
}

function readReport({ summary, gate, skipped, notes }: Report, outcome: Outcome): void {
  Object.assign(outcome.tallies, {
    operations: summary.total_operations,
    actions: summary.generated,
    examples: gate?.examples,
    examplesLeftOut: gate?.examples_left_out,
  });
  for (const error of summary.errors) {
    if (error.endsWith('has no operation or webhook to import')) record(outcome.notes, 'generate', 'empty', error);
    else record(outcome.failures, 'generate', causeOf(error), error);
  }
  for (const { method, path, reason } of skipped) {
    record(outcome.notes, 'generate', `skipped: ${causeOf(reason)}`, `${method} ${path}: ${reason}`);
  }
  for (const note of notes) {
    const fault = /is left out of the tests: \S+ (.*)/s.exec(note)?.[1];
    if (fault) record(outcome.notes, 'generate', `example: ${causeOf(fault)}`, note);
  }
}
