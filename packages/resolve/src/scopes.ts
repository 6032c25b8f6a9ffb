import { pointerKeys, valueAt } from '@oas/core';
import type { Assembly } from './assembly.ts';
import { includeTarget } from './components.ts';
import { type Resource, resourceAt } from './files.ts';
import { SCHEMA } from './grammar.ts';
import type { SchemaResource, Scopes } from './types.ts';

/** The scopes of the bundle so far. Takes in every schema that a dynamic reference could reach, which may queue more. */
export function gatherScopes(assembly: Assembly): Scopes {
  const { files, draft, dynamicRefs } = assembly;
  const wanted = new Set(dynamicRefs.values());
  const published = new Map<Resource, SchemaResource>();

  for (const file of files.byUrl.values()) {
    for (const resource of file.resources.values()) {
      const dynamicAnchors = new Map<string, string>();
      for (const [name, pointer] of resource.dynamicAnchors) {
        if (!wanted.has(name)) continue;
        const value = valueAt(file.data, pointerKeys(pointer));
        dynamicAnchors.set(name, includeTarget(assembly, { file, pointer, value }, SCHEMA));
      }
      published.set(resource, { dynamicAnchors });
    }
  }

  return {
    dynamicRefs,
    hasOverrides: [...published.values()].reduce((sum, each) => sum + each.dynamicAnchors.size, 0) > wanted.size,
    resourceAt: (pointer) => published.get(resourceAt(draft.originOf(pointer))) ?? { dynamicAnchors: new Map() },
  };
}
