import { oneLine } from './comment.ts';

/** Text that Markdown shows as it is, on one line: never a link, an image, HTML or the end of a table cell. */
export function plainText(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~#$]/g, '\\$&');
}

/** A code span that its text cannot end. */
export function codeSpan(text: string): string {
  const line = oneLine(text);
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line || ' '}${fence}`;
}

/** A fenced block that its text cannot end. */
export function codeBlock(language: string, code: string): string {
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

/** A table of cells that are already Markdown. */
export function table(head: string[], rows: string[][]): string {
  // A bar ends its cell even inside a code span, unless a backslash escapes it.
  const cell = (text: string): string =>
    text.includes('|') ? text.replace(/\\.|\|/g, (found) => (found === '|' ? '\\|' : found)) : text;
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

function fenceFor(code: string, least: number): string {
  const longest = code.match(/`+/g)?.reduce((length, run) => Math.max(length, run.length), 0) ?? 0;
  return '`'.repeat(Math.max(least, longest + 1));
}
