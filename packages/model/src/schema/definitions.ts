import { forEachSubschema } from './subschemas.ts';
import type { Definitions, Schema, SchemaObject } from './types.ts';

const PREFIX = '#/$defs/';

/** The `$ref` value that points at a definition. */
export const definitionRef = (name: string): string => PREFIX + name;

/** The name of the definition that a `$ref` value points at. */
export const definitionName = (ref: string): string => ref.slice(PREFIX.length);

/** The definition that a `$ref` value points at. */
export function definitionAt(definitions: Definitions, ref: string): Schema | undefined {
  const name = definitionName(ref);
  return Object.hasOwn(definitions, name) ? definitions[name] : undefined;
}

/** The `$ref` values in these schemas, those of discriminators too. `follow` may give a schema to look into as well. */
export function referencesIn(roots: Iterable<Schema>, follow?: (ref: string) => Schema | undefined): Set<string> {
  const found = new Set<string>();
  const pending = [...roots];
  const add = (ref: string | undefined): void => {
    if (ref === undefined || found.has(ref)) return;
    found.add(ref);
    pending.push(follow?.(ref) ?? true);
  };
  for (let schema = pending.pop(); schema !== undefined; schema = pending.pop()) {
    if (typeof schema === 'boolean') continue;
    add(schema.$ref);
    add(schema.discriminator?.defaultMapping);
    if (schema.discriminator) Object.values(schema.discriminator.mapping).forEach(add);
    forEachSubschema(schema, (child) => pending.push(child));
  }
  return found;
}

/** The definitions that these schemas reach, by reference or discriminator, in the order of the table. */
export function reachableDefinitions(definitions: Definitions, roots: Iterable<Schema>): Definitions {
  const reached = referencesIn(roots, (ref) => definitionAt(definitions, ref));
  return Object.fromEntries(Object.entries(definitions).filter(([name]) => reached.has(definitionRef(name))));
}

/**
 * The schema and all that apply with it through `$ref` and `allOf`, nearest first and each once.
 * `follow` can leave references unopened.
 */
export function conjuncts(
  definitions: Definitions,
  schema: Schema | undefined,
  follow: (ref: string) => boolean = () => true,
): SchemaObject[] {
  if (typeof schema !== 'object') return [];
  if (schema.$ref === undefined && !schema.allOf) return [schema];
  const target = schema.$ref !== undefined && follow(schema.$ref) && definitionAt(definitions, schema.$ref);
  // The usual reference is alone, and leads no further.
  if (!schema.allOf && typeof target === 'object' && target.$ref === undefined && !target.allOf)
    return [schema, target];
  const found = new Set([schema]);
  for (const { $ref, allOf = [] } of found) {
    for (const part of $ref !== undefined && follow($ref) ? [definitionAt(definitions, $ref), ...allOf] : allOf) {
      if (typeof part === 'object') found.add(part);
    }
  }
  return [...found];
}
