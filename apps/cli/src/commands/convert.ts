import { convertDocument } from '@oas/compile/convert';
import { toReadOptions } from '../arguments/document.ts';
import type { DocumentFlags } from '../arguments/groups.ts';
import { replaceFile } from '../build/files.ts';
import { count, print, tell, warn } from '../terminal/output.ts';

interface ConvertFlags extends DocumentFlags {
  output?: string;
  to?: '3.0' | '3.1';
  format?: 'json' | 'yaml';
}

const SHOWN_WARNINGS = 10;

/** `oas convert`. */
export async function convert(source: string, flags: ConvertFlags): Promise<void> {
  const { document, diagnostics } = await convertDocument(source, { ...toReadOptions(flags), target: flags.to });
  const { output = '-', format = /\.ya?ml$/i.test(output) ? 'yaml' : 'json' } = flags;
  const text =
    format === 'json'
      ? `${JSON.stringify(document, null, 2)}\n`
      : (await import('js-yaml')).dump(document, { noRefs: true, lineWidth: -1 });
  if (output === '-') await print(text);
  else replaceFile(output, text);

  const notes = diagnostics.filter(({ severity }) => flags.verbose || severity !== 'info');
  const shown = flags.verbose ? notes : notes.slice(0, SHOWN_WARNINGS);
  for (const { message, file = '', pointer } of shown) warn(`${message}\n  at ${file}#${pointer}`);
  if (shown.length < notes.length) tell(`and ${count(notes.length - shown.length, 'more warning')}; -v shows all`);
}
