import { printableJson } from '@oas/core';
import { tell } from '../terminal/output.ts';

/** What a log line says besides its time, level and event. Nothing that a caller typed goes in unless it is a known name. */
export type LogFields = Record<string, string | number | null | undefined>;

/** Writes one line of JSON to standard error. */
export function log(level: 'info' | 'warn' | 'error', event: string, fields: LogFields = {}): void {
  tell(printableJson({ time: new Date().toISOString(), level, event, ...fields }));
}
