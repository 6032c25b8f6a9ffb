import { childPointer, isObject, type JsonObject, parseJson, pointerKeys, stringifyJson, valueAt } from '@oas/core';
import { type Assembly, note } from './assembly.ts';
import { placeKey } from './components.ts';
import type { Place } from './files.ts';
import { PARAMETER } from './grammar.ts';
import { checkLimit } from './limits.ts';
import type { Site, Trail } from './sites.ts';
import type { Target } from './targets.ts';

/** Whether copying the target in would never end. */
export function isCircular({ copied, from }: Site, target: Place): boolean {
  if (from.file === target.file && from.pointer === target.pointer) return true;
  for (let trail = copied; trail; trail = trail.rest) {
    if (trail.place.file === target.file && trail.place.pointer === target.pointer) return true;
  }
  return false;
}

/**
 * Replaces a reference with a copy of its target, for path items and for objects that have no component section.
 * Fields beside the `$ref` are kept, and win over the target's.
 */
export function inlineTarget(assembly: Assembly, site: Site, target: Target): void {
  const { draft, sites, placements } = assembly;
  const { holder, grammar } = site;
  const { origin, value } = pristine(assembly, target);
  const trail: Trail = { place: target, rest: site.copied, length: (site.copied?.length ?? 0) + 1 };
  checkLimit('nesting', trail.length);
  const current = draft.get(holder);
  const { $ref, ...siblings } = isObject(current) ? current : {};

  for (const key of Object.keys(siblings)) {
    draft.trace(childPointer(holder, key), draft.originOf(childPointer(holder, key)));
  }
  draft.trace(holder, origin);
  if (placements.has(placeKey(target))) checkLimit('repeatedCopies', ++assembly.repeatedCopies);
  else placements.set(placeKey(target), holder);

  const added = isObject(value) ? without(value, siblings) : value;
  draft.set(holder, isObject(added) ? { ...added, ...siblings } : added);
  sites.scan(added, grammar, holder, origin, trail);
  if (grammar.kind === 'Path Item' && isObject(value)) settleConflicts(assembly, site, value, siblings, origin);
}

/** A copy of the target as its file has it: the bundle's own may hold references that are already rewritten. */
function pristine(assembly: Assembly, target: Target): { origin: Place; value: unknown } {
  const isWritten = valueAt(target.file.data, pointerKeys(target.pointer)) !== undefined;
  const origin = isWritten ? target : assembly.draft.originOf(target.pointer);
  const json = stringifyJson(valueAt(origin.file.data, pointerKeys(origin.pointer)));
  assembly.inlinedCharacters += json.length;
  checkLimit('inlinedCharacters', assembly.inlinedCharacters);
  return { origin, value: parseJson(json) };
}

function without(object: JsonObject, excluded: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !Object.hasOwn(excluded, key)));
}

/** The specification leaves a field on both sides undefined. Parameters are joined; otherwise the nearer one wins. */
function settleConflicts(assembly: Assembly, site: Site, far: JsonObject, near: JsonObject, origin: Place): void {
  for (const field of Object.keys(near)) {
    if (!Object.hasOwn(far, field) || /^(summary$|description$|x-)/.test(field)) continue;
    const [own, inherited] = [near[field], far[field]];
    const joins = field === 'parameters' && Array.isArray(own) && Array.isArray(inherited);
    if (joins) joinParameters(assembly, site, own, inherited, origin);
    const outcome = joins ? 'the lists are joined' : 'the one beside it is used';
    note(assembly, {
      construct: 'ref-siblings.path-item-ref-siblings',
      support: 'repaired',
      severity: joins ? 'info' : 'warning',
      message: `${field} stands both beside the $ref and in its target; ${outcome}`,
      pointer: childPointer(site.holder, field),
    });
  }
}

function joinParameters({ draft, sites }: Assembly, site: Site, own: unknown[], more: unknown[], origin: Place): void {
  const identity = (parameter: unknown) =>
    stringifyJson(isObject(parameter) ? [parameter.in, parameter.name, parameter.$ref] : parameter);
  const overridden = new Set(own.filter((parameter) => valueAt(parameter, ['$ref']) === undefined).map(identity));
  let length = own.length;
  for (const [index, parameter] of more.entries()) {
    if (overridden.has(identity(parameter))) continue;
    const pointer = childPointer(site.holder, 'parameters', length++);
    const place = { file: origin.file, pointer: childPointer(origin.pointer, 'parameters', index) };
    draft.set(pointer, parameter);
    draft.trace(pointer, place);
    sites.scan(parameter, PARAMETER, pointer, place, site.copied);
  }
}
