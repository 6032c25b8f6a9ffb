import { childPointer, isObject, pointerKeys, valueAt } from '@oas/core';
import type { Assembly } from './assembly.ts';
import { findPlacement, includeTarget } from './components.ts';
import type { SourceFile } from './files.ts';
import { SCHEMA } from './grammar.ts';
import { lookUp } from './look-up.ts';
import type { Target } from './targets.ts';

/**
 * Takes in the subtypes that another file defines for a schema with a discriminator. They refer to their parent
 * through `allOf` and nothing need refer to them, yet a payload may be any of them.
 */
export function includeSubtypes(assembly: Assembly): void {
  const { files, edition } = assembly;
  for (const file of files.byUrl.values()) {
    if (file === files.root) continue;
    const schemas = namedSchemas(file, edition.sections.get(SCHEMA.kind) ?? '');
    const family = new Set(schemas.filter((schema) => isBase(schema) && findPlacement(assembly, schema, SCHEMA)));
    if (family.size === 0) continue;
    const children = childrenByParent(schemas);
    for (const member of family) {
      includeTarget(assembly, member, SCHEMA);
      for (const child of children.get(member.pointer) ?? []) family.add(child);
    }
  }
}

function namedSchemas(file: SourceFile, section: string): Target[] {
  const schemas = valueAt(file.data, pointerKeys(section));
  if (!isObject(schemas)) return [];
  return Object.entries(schemas).map(([name, value]) => ({ file, pointer: childPointer(section, name), value }));
}

function isBase({ value }: Target): boolean {
  return isObject(value) && value.discriminator !== undefined && !value.oneOf && !value.anyOf;
}

function childrenByParent(schemas: readonly Target[]): Map<string, Target[]> {
  const children = new Map<string, Target[]>();
  for (const schema of schemas) {
    for (const part of [valueAt(schema.value, ['allOf'])].flat()) {
      const parent = isObject(part) && typeof part.$ref === 'string' && lookUp(schema.file.data, part.$ref);
      if (!parent) continue;
      const siblings = children.get(parent.pointer) ?? [];
      children.set(parent.pointer, siblings);
      siblings.push(schema);
    }
  }
  return children;
}
