import { convertDocument } from '@oas/compile/convert';
import { printableJson } from '@oas/core';
import { type FileText, jsonPieces, wholeText } from '@oas/model';
import { toReadOptions } from '../arguments/document.ts';
import type { DocumentFlags } from '../arguments/groups.ts';
import { replaceFile } from '../build/files.ts';
import { refuseToOverwriteInputs } from '../own-inputs.ts';
import { count, print, tell, warn } from '../terminal/output.ts';

interface ConvertFlags extends DocumentFlags {
  output?: string;
  to?: '3.0' | '3.1';
  format?: 'json' | 'yaml';
}

const SHOWN_WARNINGS = 10;

/** JSON as it stands `depth` levels down. Writing it inside that many lists is quicker than indenting it afterwards. */
function indentedJson(value: unknown, depth: number): string {
  let wrapped = value;
  for (let level = 0; level < depth; level++) wrapped = [wrapped];
  const text = printableJson(wrapped, 2);
  // Each list adds a bracket, a line break and its indentation at both ends.
  return text.slice(depth * (depth + 3), text.length - depth * (depth + 1));
}

const jsonOf =
  (document: unknown): FileText =>
  (emit) =>
    jsonPieces(document, { levels: 3, indent: '  ', write: indentedJson }, emit);

async function yamlOf(document: unknown): Promise<string> {
  const { DUMP_SCHEMA, dump, intCoreTag, intYaml11Tag } = await import('js-yaml');
  // As the library's own tag for integers, but for `identify`: that one knows no bigint.
  const schema = DUMP_SCHEMA.withTags({
    ...intYaml11Tag,
    checkPattern: (text) => intYaml11Tag.checkPattern(text) || intCoreTag.checkPattern(text),
    identify: (value) => typeof value === 'bigint' || intYaml11Tag.identify(value),
  });
  return dump(document, { schema, noRefs: true, lineWidth: -1 });
}

/** `oas convert`. */
export async function convert(source: string, flags: ConvertFlags): Promise<void> {
  const { document, diagnostics } = await convertDocument(source, {
    ...toReadOptions(flags),
    target: flags.to,
  });
  const { output = '-', format = /\.ya?ml$/i.test(output) ? 'yaml' : 'json' } = flags;
  if (output !== '-') refuseToOverwriteInputs('--output', [output]);
  const text = format === 'json' ? jsonOf(document) : await yamlOf(document);
  if (output === '-') await print(wholeText(text));
  else replaceFile(output, text);

  const notes = diagnostics.filter(({ severity }) => flags.verbose || severity !== 'info');
  const shown = flags.verbose ? notes : notes.slice(0, SHOWN_WARNINGS);
  for (const { message, file = '', pointer } of shown) warn(`${message}\n  at ${file}#${pointer}`);
  if (shown.length < notes.length) tell(`and ${count(notes.length - shown.length, 'more warning')}; -v shows all`);
}
