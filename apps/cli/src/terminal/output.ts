import { styleText } from 'node:util';
import { printable } from '@oas/core';

type Style = Parameters<typeof styleText>[0];

/** Styles text for a stream, if that is a terminal and `NO_COLOR` allows it. */
export function painter(stream: NodeJS.WriteStream): (style: Style, text: string) => string {
  const coloured = stream.isTTY && stream.hasColors();
  return (style, text) => (coloured ? styleText(style, text, { validateStream: false }) : text);
}

/** Styles text for stderr. */
export const paint = (style: Style, text: string): string => painter(process.stderr)(style, text);

/** Writes data to stdout, and waits while a slow reader catches up. */
export async function print(data: string | Uint8Array): Promise<void> {
  endOnClosedOutput();
  // After an error no `drain` comes, so the run goes no further.
  if (!process.stdout.write(data)) await new Promise((resolve) => process.stdout.once('drain', resolve));
}

/** Writes lines for people to stderr. */
export function tell(...lines: string[]): void {
  endOnClosedOutput();
  process.stderr.write(`${lines.join('\n')}\n`);
}

/** Tells of something that did not stop the command. */
export function warn(message: string): void {
  tell(`${paint('yellow', 'warning:')} ${printable(message)}`);
}

/** `1 action`, `1,234 actions`. */
export function count(n: number, noun: string): string {
  return `${String(n).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${n === 1 ? '' : 's'}`;
}

let isWatching = false;

/**
 * Ends the run when stdout takes no more. A reader that has seen enough, such as `head`, is no error; a full disk is.
 * Call it before writing. Opening the streams takes Node some milliseconds, which a run that prints nothing is spared.
 */
export function endOnClosedOutput(): void {
  if (isWatching) return;
  isWatching = true;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    const isFault = error.code !== 'EPIPE';
    if (isFault) tell(`${paint('red', 'error:')} cannot write to standard output: ${error.message}`);
    // A token may be on its way into the store.
    void import('@oas/store').then(({ afterLocks }) => afterLocks(() => process.exit(isFault ? 1 : process.exitCode)));
  });
}
