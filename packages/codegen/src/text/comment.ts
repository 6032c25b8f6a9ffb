import { printable } from '@oas/core';

/** Most text is one line of plain ASCII with no `@` or `*`, and needs no work. */
const PLAIN_LINE = /^[ -)+-?A-~]*$/;

/** The lines of a document's text, without the characters that could hide what they say. */
function linesOf(text: string): string[] {
  return printable(text.replace(/\r\n?|[\u2028\u2029]/g, '\n'))
    .trim()
    .split('\n');
}

/** A document's text on one line. */
export function oneLine(text: string): string {
  return PLAIN_LINE.test(text) ? text.trim() : linesOf(text).join(' ').replace(/\s+/g, ' ');
}

/** What a doc comment says. Only the fields here become tags. */
export interface Doc {
  /** Markdown paragraphs. */
  text: (string | undefined)[];
  format?: string | undefined;
  /** As JavaScript. */
  default?: string | undefined;
  deprecated?: boolean | undefined;
}

/** A JSDoc comment with its line break, or nothing if there is nothing to say. */
export function docComment(doc: Doc | undefined, indent: string): string {
  if (!doc) return '';
  const lines: string[] = [];
  for (const paragraph of doc.text) {
    if (!paragraph) continue;
    if (lines.length > 0) lines.push('');
    if (PLAIN_LINE.test(paragraph)) lines.push(paragraph.trim());
    else for (const line of linesOf(paragraph)) lines.push(inert(line.trimEnd()));
  }
  if (doc.format) lines.push(`@format ${inert(oneLine(doc.format))}`);
  if (doc.default !== undefined) lines.push(`@default ${inert(oneLine(doc.default))}`);
  if (doc.deprecated) lines.push('@deprecated');

  if (lines.length <= 1) return lines[0] ? `${indent}/** ${lines[0]} */\n` : '';
  let comment = `${indent}/**\n`;
  for (const line of lines) comment += line ? `${indent} * ${line}\n` : `${indent} *\n`;
  return `${comment}${indent} */\n`;
}

/** A line that can neither end its comment nor start a tag. Markdown hides the backslashes. */
function inert(line: string): string {
  if (!/[*@]/.test(line)) return line;
  return line.replaceAll('*/', '*\\/').replace(/(?<![\w`'"\\])@/g, '\\@');
}
