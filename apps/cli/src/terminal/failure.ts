import { messageOf, OasError, printable } from '@oas/core';
import { CommanderError } from 'commander';
import { paint, tell } from './output.ts';

const FAILURE = 1;
const USAGE = 2;

/** Says what went wrong, where, and what to do next. Returns the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has already written its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE;
  tell(`${paint('red', 'error:')} ${printable([messageOf(error), ...details(error)].join('\n  '))}`);
  return isUsageError(error) ? USAGE : FAILURE;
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
