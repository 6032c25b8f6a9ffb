import {
  conjuncts,
  type Definitions,
  type Direction,
  definitionAt,
  hiddenProperties,
  mapSubschemas,
  reachableDefinitions,
  type Schema,
  type SchemaObject,
} from '@oas/model';

/** A manifest's schemas as plain JSON Schema, for JSON that travels one way. */
export interface View {
  /** The schema without the properties that this direction hides, nor those in `omit`. Bytes are base64. */
  of(schema: Schema, omit?: Iterable<string>): Schema;
  /** The schema with the definitions that it reaches, in this view, under its own `$defs`. */
  selfContained(schema: SchemaObject): SchemaObject;
}

const BASE64: SchemaObject = { type: 'string', contentEncoding: 'base64' };

const BINARY: Record<Direction, SchemaObject> = {
  response: BASE64,
  request: {
    anyOf: [
      BASE64,
      {
        type: 'object',
        properties: { base64: BASE64, filename: { type: 'string' }, content_type: { type: 'string' } },
        required: ['base64'],
        additionalProperties: false,
      },
    ],
  },
};

/** The keywords whose schemas describe the same object as their parent. */
const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'then', 'else', 'dependentSchemas']);

/** The keywords that test a value: a property taken out of one would change what it tests. */
const CONDITIONS = new Set(['if', 'not']);

/** A view. Each definition is converted once, when it is first reached. */
export function createView(definitions: Definitions, direction: Direction): View {
  function convert(schema: Schema, inherited: ReadonlySet<string>, inlined: readonly string[]): Schema {
    if (typeof schema === 'boolean') return schema;
    if (schema.format === 'binary') return binary(schema, direction);
    const hidden = new Set([...inherited, ...hiddenProperties(definitions, schema, direction)]);
    const {
      discriminator,
      xml: _,
      ...view
    } = mapSubschemas(withoutProperties(schema, hidden), (child, keyword) => {
      if (CONDITIONS.has(keyword)) return child;
      return convert(child, IN_PLACE.has(keyword) ? hidden : new Set(), inlined);
    });

    // A definition is shared, so a property that only this use of it hides needs a copy.
    const { $ref } = view;
    const target = $ref === undefined || inlined.includes($ref) ? undefined : definitionAt(definitions, $ref);
    if ($ref !== undefined && target !== undefined && shows(target, hidden)) {
      delete view.$ref;
      view.allOf = [convert(target, hidden, [...inlined, $ref]), ...(view.allOf ?? [])];
    }
    // With the discriminator gone, nothing chooses among branches that overlap.
    if (discriminator && view.oneOf && !view.anyOf) {
      view.anyOf = view.oneOf;
      delete view.oneOf;
    }
    return view;
  }

  function shows(schema: Schema, names: ReadonlySet<string>): boolean {
    if (names.size === 0) return false;
    const hidden = hiddenProperties(definitions, schema, direction);
    return conjuncts(definitions, schema).some(({ properties = {}, required = [] }) =>
      [...Object.keys(properties), ...required].some((name) => names.has(name) && !hidden.has(name)),
    );
  }

  const of: View['of'] = (schema, omit = []) => convert(schema, new Set(omit), []);
  const converted = new Map<string, Schema>();

  function convertedDefinition(name: string, schema: Schema): [string, Schema] {
    const view = converted.get(name) ?? of(schema);
    converted.set(name, view);
    return [name, view];
  }

  return {
    of,
    selfContained(schema) {
      const candidates = Object.entries(reachableDefinitions(definitions, [schema]));
      const views = Object.fromEntries(candidates.map(([name, definition]) => convertedDefinition(name, definition)));
      // Hidden properties and discriminators are gone, and with them the definitions that only they reached.
      const $defs = reachableDefinitions(views, [schema]);
      return { ...schema, ...(Object.keys($defs).length > 0 && { $defs }) };
    },
  };
}

function withoutProperties(schema: SchemaObject, names: ReadonlySet<string>): SchemaObject {
  if (names.size === 0) return schema;
  const { properties, required } = schema;
  return {
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).filter(([name]) => !names.has(name))),
    }),
    ...(required && { required: required.filter((name) => !names.has(name)) }),
  };
}

/** Limits on the length count bytes, so they do not carry over to the text. */
function binary({ title, description, type }: SchemaObject, direction: Direction): SchemaObject {
  const value =
    Array.isArray(type) && type.includes('null')
      ? { anyOf: [BINARY[direction], { type: 'null' as const }] }
      : BINARY[direction];
  return { ...(title && { title }), ...(description && { description }), ...value };
}
