import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { fileURLToPath } from 'node:url';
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
    if (version && !group.versions.includes(version)) group.versions.push(version);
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
  return [`${error.name}: ${error.message}`, ...frames.slice(0, FRAMES_SHOWN).map(inSource)].join('\n');
}

/** A frame of the bundle, with its place in the sources. Node's own mapping would slow every run, crash or none. */
function inSource(frame: string): string {
  return frame.replace(/(file:\S+\/bundle\.mjs):(\d+):(\d+)/, (place, bundle: string, line: string, column: string) => {
    const map = new SourceMap(JSON.parse(readFileSync(new URL(`${bundle}.map`), 'utf8')));
    const origin = map.findOrigin(Number(line), Number(column));
    if (!('fileName' in origin)) return place;
    return `${fileURLToPath(new URL(origin.fileName, bundle))}:${origin.lineNumber}:${origin.columnNumber}`;
  });
}
