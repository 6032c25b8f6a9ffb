import { paint } from './output.ts';

// A line of text rather than a spinner: the stages are synchronous, so it could not turn, and a spinner hides the
// cursor, which nothing could give back after a Ctrl-C in the middle of a stage.

/** On a terminal, says what a long command is doing, in place of what it said last. */
export function showProgress(text: string): void {
  rewriteLine(paint('dim', `${text}…`));
}

/** Makes room for other output. */
export function clearProgress(): void {
  rewriteLine('');
}

function rewriteLine(text: string): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  process.stderr.write(text);
}
