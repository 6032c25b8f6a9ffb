import type { ReadShape, Shape } from '@oas/model';
import { conjuncts, type Definitions, type Schema, type SchemaObject } from '@oas/model';

const SHAPES: Record<string, Shape> = {
  array: 'list',
  object: 'object',
  string: 'text',
  integer: 'number',
  number: 'number',
  boolean: 'flag',
};

/** Looks into schemas as into the values that they describe. A union has the fields of all its branches. */
export function schemaReader(definitions: Definitions): ReadShape<Schema | undefined> {
  function parts(schema: Schema | undefined): SchemaObject[] {
    const always = conjuncts(definitions, schema);
    const branches = always.flatMap(({ anyOf = [], oneOf = [] }) => [...anyOf, ...oneOf]);
    return [...always, ...branches.flatMap((branch) => conjuncts(definitions, branch))];
  }

  const read: ReadShape<Schema | undefined> = {
    shape(schema) {
      for (const { type, format, items, properties } of parts(schema)) {
        const name = [type].flat().find((one) => one !== 'null') ?? (items ? 'array' : properties && 'object');
        if (name === 'string' && /^(ur[il]|iri)/.test(format ?? '')) return 'url';
        if (name) return SHAPES[name] ?? 'unknown';
      }
      return 'unknown';
    },
    fields: (schema) => parts(schema).flatMap(({ properties = {} }) => Object.entries(properties)),
    weight: (list) => Number(parts(list).some(({ items }) => read.shape(items) === 'object')),
  };
  return read;
}
