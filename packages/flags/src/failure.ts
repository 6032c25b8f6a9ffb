import { messageOf, OasError, printable } from '@oas/core';
import { CommanderError } from 'commander';

const FAILURE = 1;
const USAGE = 2;

/** How a command ends that has thrown. */
export interface Failure {
  /** What went wrong, where, and what to do next. Undefined if commander has written its own message. */
  text?: string;
  exitCode: number;
}

/** The words and the exit code for anything thrown. */
export function failureOf(error: unknown): Failure {
  if (error instanceof CommanderError) return { exitCode: error.exitCode === 0 ? 0 : USAGE };
  const text = printable([messageOf(error), ...details(error)].join('\n  '));
  return { text, exitCode: isUsageError(error) ? USAGE : FAILURE };
}

/** Whether the arguments are at fault, rather than what they point at. */
export function isUsageError(error: unknown): boolean {
  return error instanceof OasError && ['usage', 'unknown_action', 'ambiguous_action'].includes(error.code);
}

function details(error: unknown): string[] {
  if (error instanceof OasError) return [error.at && `at ${error.at}`, error.hint].flatMap((line) => line || []);
  if (!(error instanceof Error) || 'syscall' in error) return [];
  return process.env.OAS_DEBUG ? [String(error.stack)] : ['this is a fault in oas; OAS_DEBUG=1 shows where'];
}
