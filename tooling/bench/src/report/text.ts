import type { Outcome, Sample, Unit, Verdict } from '../row.ts';

/** A value with its unit, to three significant digits. */
function valueText(value: number, unit: Unit): string {
  const digits = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  return unit === 'ms' ? `${digits} ms` : `${digits}/s`;
}

/** A sample, as `412 ms, 96 MiB`. */
export function sampleText({ value, peak }: Sample, unit: Unit): string {
  return valueText(value, unit) + (peak === undefined ? '' : `, ${Math.round(peak).toLocaleString('en')} MiB`);
}

/** A row's results for the terminal. */
export function outcomeText({ row, medians, must, aim }: Outcome): string {
  const sideLine = ([name, sample]: [string, Sample | Error]): string =>
    `  ${name.padEnd(38)}${sample instanceof Error ? `failed: ${sample.message}` : sampleText(sample, row.unit)}`;
  const verdictLine = (kind: string, { holds, wanted, measured }: Verdict): string =>
    `  ${`${kind} ${wanted}`.padEnd(38)}${holds ? 'met' : 'MISSED'}: ${measured}`;
  return [
    `${row.name}: ${row.title}`,
    ...[...medians].map(sideLine),
    ...must.map((verdict) => verdictLine('must', verdict)),
    ...(aim ? [verdictLine('aim', aim)] : []),
  ].join('\n');
}
