import type { CompatibilityIssue, CompatibilityReport } from '@oas/model';

/** Characters that move the cursor, start an escape sequence or reverse the text around them. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A document's text on one line, with its control characters spelled out. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) =>
    control === '\n' ? ' ' : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** `1 issue`, `2 issues`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The counts that stand beside the status. */
export function totals(report: CompatibilityReport): string {
  const operations = counted(report.total_operations, 'operation');
  return `${report.importable_operations} of ${operations} can be imported, ${counted(report.issues.length, 'issue')}`;
}

/** `file:line:column` as far as it is known, which editors and terminals can open. */
export function filePosition({ file, line, column }: CompatibilityIssue): string {
  if (file === undefined) return line === undefined ? '' : `line ${line}`;
  return [file, line, column].filter((part) => part !== undefined).join(':');
}
