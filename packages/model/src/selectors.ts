import { nearest, OasError } from '@oas/core';
import type { Outline } from './actions.ts';
import type { Webhook } from './generated/manifest.ts';

type Selectable = Outline | Webhook;

/** The texts that each kind of selector is compared with. */
const FIELDS = new Map<string, (item: Selectable) => (string | undefined)[]>([
  ['tag', (item) => ('path' in item ? (item.tags ?? []) : [])],
  ['path', (item) => ('path' in item ? [item.path] : [])],
  ['method', (item) => [item.method]],
  ['name', (item) => ('path' in item ? [item.name, item.methodName, item.operationId] : [item.name, item.key])],
]);

/**
 * The actions, and the webhooks other than callbacks, that the selectors keep. A selector that matches nothing is
 * refused: a mistyped `exclude` would otherwise expose what it was meant to hide.
 */
export function filterActions<Item extends Outline>(
  manifest: { actions: readonly Item[]; webhooks: readonly Webhook[] },
  include: readonly string[],
  exclude: readonly string[],
): { actions: Item[]; webhooks: Webhook[] } {
  const webhooks = manifest.webhooks.filter(({ callbackOf }) => callbackOf === undefined);
  const all = [...manifest.actions, ...webhooks];
  const included = new Set(include.length === 0 ? all : include.flatMap((selector) => select(all, selector)));
  const excluded = new Set(exclude.flatMap((selector) => select(all, selector)));
  const isKept = (item: Selectable): boolean => included.has(item) && !excluded.has(item);
  return { actions: manifest.actions.filter(isKept), webhooks: webhooks.filter(isKept) };
}

function select(items: Selectable[], selector: string): Selectable[] {
  const [, kind = '', rest = ''] = /^(\w+):(.*)$/s.exec(selector) ?? [];
  const field = FIELDS.get(kind);
  const glob = field ? rest : selector;
  const fields = field ? [field] : [...FIELDS.values()];
  const textsOf = (item: Selectable): string[] =>
    fields.flatMap((texts) => texts(item)).filter((text) => text !== undefined);

  const pieces = glob.toLowerCase().split('*');
  const selected = items.filter((item) => textsOf(item).some((text) => matches(pieces, text.toLowerCase())));
  if (selected.length > 0) return selected;
  const likely = nearest(glob, new Set(items.flatMap(textsOf)));
  throw new OasError('usage', `the selector ${JSON.stringify(selector)} matches no action`, {
    hint: likely
      ? `did you mean ${field ? `${kind}:` : ''}${likely}?`
      : 'a selector is tag:X, path:X, method:X, name:X or a bare X, where * stands for any text',
  });
}

/** Whether the text is these pieces with anything between them. A regular expression could backtrack for long. */
function matches([first = '', ...pieces]: string[], text: string): boolean {
  const last = pieces.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.slice(position).endsWith(last);
}
