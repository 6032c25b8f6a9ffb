import { type Outline, type SkippedOutline, schemasOf } from './actions.ts';
import { effectsByAction } from './find-action.ts';
import type { Effect, Manifest } from './generated/manifest.ts';
import { reachableDefinitions } from './schema/definitions.ts';
import { filterActions } from './selectors.ts';

/** Which actions a user wants, and which of them write. */
export interface Selection {
  /** Keeps only what one of these selects: `tag:X`, `path:GLOB`, `method:X`, `name:GLOB`, or a bare word for any. */
  include?: readonly string[];
  /** Then leaves out what one of these selects. */
  exclude?: readonly string[];
  /** Leaves out every action that writes, after `effects`. */
  readOnly?: boolean;
  /** By any name that `findAction` takes. */
  effects?: Readonly<Record<string, Effect>>;
}

/** A manifest, and the operations of its document that have no action. */
export interface Selected {
  manifest: Manifest;
  skipped: SkippedOutline[];
}

/** What a selection leaves of a manifest, with the definitions that this needs, and of the skipped operations. */
export function selectActions(manifest: Manifest, selection: Selection, skipped: SkippedOutline[] = []): Selected {
  const { include = [], exclude = [], readOnly = false } = selection;
  const operations: Outline[] = [...manifest.actions, ...skipped];
  const effects = effectsByAction({ actions: operations }, selection.effects);
  const withEffect = <Item extends Outline>(item: Item): Item => {
    const effect = effects.get(item);
    return effect ? { ...item, effect } : item;
  };
  if (include.length === 0 && exclude.length === 0 && !readOnly) {
    return { manifest: { ...manifest, actions: manifest.actions.map(withEffect) }, skipped: skipped.map(withEffect) };
  }

  const selected = filterActions({ actions: operations, webhooks: manifest.webhooks }, include, exclude);
  const kept = new Set(selected.actions.filter((item) => !readOnly || withEffect(item).effect === 'read'));
  const keep = <Item extends Outline>(items: Item[]): Item[] => items.filter((item) => kept.has(item)).map(withEffect);
  const actions = keep(manifest.actions);
  const names = new Set(actions.map(({ name }) => name));
  const callbacks = manifest.webhooks.filter(({ callbackOf }) => callbackOf !== undefined && names.has(callbackOf));
  const webhooks = [...selected.webhooks, ...callbacks];
  const $defs = reachableDefinitions(manifest.$defs, [...actions, ...webhooks].flatMap(schemasOf));
  return { manifest: { ...manifest, actions, webhooks, $defs }, skipped: keep(skipped) };
}
