import { conjuncts, type Definitions, type Schema, type SchemaObject, type SchemaType } from '@oas/model';

/** Every schema that may describe a value: through `$ref` and `allOf`, and in each alternative. */
export function possibleSchemas(definitions: Definitions, schemas: (Schema | undefined)[]): SchemaObject[] {
  const found = new Set<SchemaObject>();
  const add = (schema: Schema | undefined): void => {
    for (const part of conjuncts(definitions, schema)) found.add(part);
  };
  schemas.forEach(add);
  for (const { oneOf, anyOf } of found) {
    oneOf?.forEach(add);
    anyOf?.forEach(add);
  }
  return [...found];
}

/** The schemas that these give to a property. */
export function propertySchemas(parts: SchemaObject[], name: string): Schema[] {
  return parts.flatMap(({ properties }) =>
    properties && Object.hasOwn(properties, name) ? (properties[name] ?? []) : [],
  );
}

/** The `type` of a schema, or the one that its keywords are about. */
export function typeNames(schema: SchemaObject): SchemaType[] {
  if (schema.type) return typeof schema.type === 'string' ? [schema.type] : schema.type;
  if (schema.properties ?? schema.required ?? schema.patternProperties ?? schema.additionalProperties)
    return ['object'];
  if (schema.prefixItems ?? schema.items) return ['array'];
  return schema.format === 'binary' ? ['string'] : [];
}

/** What a schema asks for, as far as the choice between data, text and bytes goes. */
export type Shape = 'untyped' | 'bytes' | 'scalar' | 'array' | 'object';

/** The shape of a whole body. */
export function shapeOf(definitions: Definitions, schema: Schema | undefined): Shape {
  // Nearly every body says so in its own definition, which spares a walk up all that it extends.
  const near = conjuncts(definitions, schema, (ref) => typeof schema === 'object' && ref === schema.$ref);
  if (near.some((part) => typeNames(part).includes('object'))) return 'object';
  const parts = possibleSchemas(definitions, [schema]);
  const names = parts.map(typeNames);
  if (names.some((own) => own.includes('object'))) return 'object';
  if (names.some((own) => own.includes('array'))) return 'array';
  if (parts.some(({ format }) => format === 'binary')) return 'bytes';
  return names.some((own) => own.length > 0) || parts.some((part) => part.enum) ? 'scalar' : 'untyped';
}
