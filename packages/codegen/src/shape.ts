import {
  conjuncts,
  type Definitions,
  ownTypes,
  possibleSchemas,
  type Schema,
  type SchemaObject,
  statedTypes,
} from '@oas/model';

/** The schemas that these give to a property. */
export function propertySchemas(parts: SchemaObject[], name: string): Schema[] {
  return parts.flatMap(({ properties }) =>
    properties && Object.hasOwn(properties, name) ? (properties[name] ?? []) : [],
  );
}

/** What a schema asks for, as far as the choice between data, text and bytes goes. */
export type Shape = 'untyped' | 'bytes' | 'scalar' | 'array' | 'object';

/** The shape of a whole body. */
export function shapeOf(definitions: Definitions, schema: Schema | undefined): Shape {
  // Nearly every body says so in its own definition, which spares a walk up all that it extends.
  const near = conjuncts(definitions, schema, (ref) => typeof schema === 'object' && ref === schema.$ref);
  if (near.some((part) => statedTypes(part).includes('object'))) return 'object';
  const parts = possibleSchemas(definitions, [schema]);
  // A type that is only implied gives way to one that is stated for the whole value.
  const isStated = conjuncts(definitions, schema).some((part) => statedTypes(part).length > 0);
  const names = parts.map(isStated ? statedTypes : ownTypes);
  if (names.some((own) => own.includes('object'))) return 'object';
  if (names.some((own) => own.includes('array'))) return 'array';
  if (parts.some(({ format }) => format === 'binary')) return 'bytes';
  return names.some((own) => own.length > 0) ? 'scalar' : 'untyped';
}
