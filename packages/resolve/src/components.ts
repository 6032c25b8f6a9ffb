import { childPointer, isObject, pointerKeys } from '@oas/core';
import type { Assembly } from './assembly.ts';
import { isComponent } from './edition.ts';
import type { Place } from './files.ts';
import { DOCUMENT, type Grammar, grammarAt, SCHEMA } from './grammar.ts';
import { componentNames } from './names.ts';
import type { Target } from './targets.ts';
import { ancestry } from './uri.ts';

/** Names a place in {@link Assembly.placements}. */
export const placeKey = ({ file, pointer }: Place): string => `${file.url}#${pointer}`;

/** The pointer of a target in the bundle. One from another file is added as a component, once. */
export function includeTarget(assembly: Assembly, target: Target, grammar: Grammar): string {
  const existing = findPlacement(assembly, target, grammar);
  if (existing === undefined) return addComponent(assembly, target, grammar, freePointer(assembly, target, grammar));
  scanIfData(assembly, existing, grammar);
  return existing;
}

/** Puts a target from another file at `pointer`, and queues the references in it. */
export function addComponent(assembly: Assembly, target: Target, grammar: Grammar, pointer: string): string {
  assembly.placements.set(placeKey(target), pointer);
  assembly.draft.set(pointer, target.value);
  assembly.draft.trace(pointer, target);
  assembly.sites.scan(target.value, grammar, pointer, target);
  return pointer;
}

/** Where a place already stands in the bundle, if a reference can point there. */
export function findPlacement(assembly: Assembly, place: Place, grammar: Grammar): string | undefined {
  const { edition, files, draft, placements } = assembly;
  if (place.file === files.root) return place.pointer;
  for (const ancestor of ancestry(place.pointer)) {
    const placed = placements.get(placeKey({ file: place.file, pointer: ancestor }));
    if (placed === undefined) continue;
    if (ancestor === place.pointer) return placed;
    const pointer = placed + place.pointer.slice(ancestor.length);
    const isSubschema =
      isComponent(edition, SCHEMA.kind, placed) && grammarAt(DOCUMENT, pointerKeys(pointer)) === SCHEMA;
    const isSame = placeKey(draft.originOf(pointer)) === placeKey(place);
    if (isSame && (isSubschema || isComponent(edition, grammar.kind, pointer))) return pointer;
  }
  return undefined;
}

/** The pointer for a new component, named after the place that it comes from. */
export function freePointer({ edition, draft, spareNames, renamed }: Assembly, place: Place, grammar: Grammar): string {
  const section = edition.sections.get(grammar.kind) ?? '';
  const pointerFor = (names: Iterator<string, never>) => childPointer(section, names.next().value);
  const ownNames = componentNames(place);
  const first = pointerFor(ownNames);
  if (draft.get(first) === undefined) return first;
  // Namesakes past a few share one sequence of names, so that thousands of them cost linear time.
  const sharedNames = spareNames.get(first) ?? componentNames(place);
  spareNames.set(first, sharedNames);
  for (let tries = 0; ; tries++) {
    const pointer = pointerFor(tries < 8 ? ownNames : sharedNames);
    if (draft.get(pointer) !== undefined) continue;
    renamed.push(pointer);
    return pointer;
  }
}

/** A reference may lead into an extension or other data, which no walk has searched yet. */
function scanIfData({ draft, sites, placements }: Assembly, pointer: string, grammar: Grammar): void {
  const reached = grammarAt(DOCUMENT, pointerKeys(pointer));
  if (reached !== undefined) return;
  const origin = draft.originOf(pointer);
  const value = draft.get(pointer);
  if (!isObject(value) || placements.has(placeKey(origin))) return;
  placements.set(placeKey(origin), pointer);
  sites.scan(value, grammar, pointer, origin);
}
