import { messageOf, OasError } from '@oas/core';
import { Mismatch } from '../expectations.ts';

const FRAMES_SHOWN = 3;

/** What went wrong with a case, or with the row. */
export interface Failure {
  subject: string;
  version?: string;
  error: unknown;
}

/** A few lines for each failure. One that is the same in several versions is told once. */
export function report(failures: readonly Failure[]): string {
  const alike = new Map<string, { subject: string; detail: string; versions: string[] }>();
  for (const { subject, version, error } of failures) {
    const detail = detailOf(error);
    const group = alike.get(subject + detail) ?? { subject, detail, versions: [] };
    if (version) group.versions.push(version);
    alike.set(subject + detail, group);
  }
  const entries = [...alike.values()].map(({ subject, detail, versions }) => {
    const heading = versions.length > 0 ? `${subject} (${versions.join(', ')})` : subject;
    return `FAIL ${heading}\n${detail.replace(/^/gm, '  ')}`;
  });
  return entries.join('\n\n');
}

/** Only a crash needs a stack. */
function detailOf(error: unknown): string {
  if (!(error instanceof Error) || error instanceof Mismatch || error instanceof OasError) return messageOf(error);
  const frames = error.stack?.match(/(?<=^ {2}) +at .*/gm) ?? [];
  return [`${error.name}: ${error.message}`, ...frames.slice(0, FRAMES_SHOWN)].join('\n');
}
