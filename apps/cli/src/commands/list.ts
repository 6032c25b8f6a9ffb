import { printable } from '@oas/core';
import type { Action } from '@oas/model';
import { openSource, type SourceFlags } from '../source.ts';
import { jsonOutput } from '../terminal/json.ts';
import { count, painter, print, warn } from '../terminal/output.ts';

/** Longer names and paths push their row out, rather than widening every row. */
const WIDEST_COLUMN = 48;

/** `oas list`. */
export async function list(source: string, flags: SourceFlags & { json?: boolean }): Promise<void> {
  const { manifest, skipped } = await openSource(source, flags);
  await print(flags.json ? jsonOutput(manifest.actions.map(toRow)) : table(manifest.actions));
  if (skipped.length > 0) warn(`${count(skipped.length, 'operation')} skipped; oas check says why`);
}

function toRow({ name, method, path, operationId, summary, deprecated = false, effect, tags = [] }: Action): object {
  return { name, method, path, operationId: operationId ?? null, summary: summary ?? null, deprecated, effect, tags };
}

function table(actions: Action[]): string {
  const paint = painter(process.stdout);
  const column = (key: 'name' | 'method' | 'path'): ((action: Action) => string) => {
    const widest = actions.reduce((width, action) => Math.max(width, action[key].length), 0);
    return (action) => oneLine(action[key]).padEnd(Math.min(widest, WIDEST_COLUMN));
  };
  const [name, method, path] = [column('name'), column('method'), column('path')];
  const rows = actions.map((action) => {
    const note = oneLine(`${action.deprecated ? '(deprecated) ' : ''}${action.summary ?? ''}`);
    return `${paint('bold', name(action))}  ${method(action)}  ${path(action)}  ${note && paint('dim', note)}`.trimEnd();
  });
  return rows.map((row) => `${row}\n`).join('');
}

const oneLine = (text: string): string => printable(text.replace(/\s+/g, ' ').trim());
