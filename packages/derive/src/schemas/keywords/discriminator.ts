import { childPointer, isObject, setOwn } from '@oas/core';
import type { ConstructId, Discriminator } from '@oas/model';
import { whyUnresolved } from '@oas/resolve';
import { toText } from '../../reading/fields.ts';
import type { KeywordReader, Site } from '../site.ts';
import { componentName, componentPointer } from '../source.ts';

/** Keeps the mappings of a long line of parents from growing with the square of its length. */
const MAX_GENERATIONS = 16;

/** Reads `discriminator`, also in its 2.0 form of a bare name, and spells out every mapping. */
export const discriminator: KeywordReader = (value, site) => {
  const given = isObject(value) ? value : { propertyName: value };
  if (typeof given.propertyName !== 'string') return false;
  const { source, scope, define } = site.context;
  const at = `${site.pointer}/discriminator`;

  const targets = new Map<string, string>();
  for (const [tag, target] of Object.entries(isObject(given.mapping) ? given.mapping : {})) {
    const pointer = locate(site, target, 'discriminator.mapping', childPointer(at, 'mapping', tag));
    if (pointer !== undefined) targets.set(tag, pointer);
  }
  const mapped = new Set(targets.values());
  for (const pointer of alternatives(site)) {
    const tag = implicitTag(source.at(pointer), pointer);
    if (tag !== undefined && !mapped.has(pointer) && !targets.has(tag)) targets.set(tag, pointer);
  }

  const result: Discriminator = { propertyName: given.propertyName, mapping: {} };
  for (const [tag, pointer] of targets) setOwn(result.mapping, tag, define(pointer, scope));
  if (given.defaultMapping !== undefined) {
    const pointer = locate(site, given.defaultMapping, 'discriminator.default-mapping', `${at}/defaultMapping`);
    if (pointer !== undefined) result.defaultMapping = define(pointer, scope);
  }
  site.out.discriminator = result;
  return true;
};

/** The pointer that a mapping value means. A component's name comes before a reference. */
function locate({ context }: Site, target: unknown, construct: ConstructId, at: string): string | undefined {
  const { source, note } = context;
  const name = toText(target) ?? '';
  const pointer = Object.hasOwn(source.components, name) ? componentPointer(name) : source.target(name)?.pointer;
  if (pointer === undefined) note('loosened', construct, at, `mapping ignored: ${whyUnresolved(source.bundle, name)}`);
  return pointer;
}

/** The named branches of the union beside the discriminator; with no union, the schemas that extend this one. */
function alternatives({ raw, pointer, context: { source } }: Site): string[] {
  const branches = [raw.oneOf, raw.anyOf].filter(Array.isArray).flat();
  if (branches.length > 0) return branches.flatMap((branch) => source.referent(branch)?.pointer ?? []);

  const parent = pointer.replace(/\/allOf\/\d+$/, '');
  const generations = new Map([[parent, 0]]);
  for (const [ancestor, generation] of generations) {
    if (generation === MAX_GENERATIONS) break;
    for (const heir of source.heirsOf(ancestor)) if (!generations.has(heir)) generations.set(heir, generation + 1);
  }
  return [...generations.keys()].slice(1);
}

function implicitTag(schema: unknown, pointer: string): string | undefined {
  const declared = isObject(schema) ? (schema['x-discriminator-value'] ?? schema['x-ms-discriminator-value']) : null;
  return toText(declared) ?? componentName(pointer);
}
