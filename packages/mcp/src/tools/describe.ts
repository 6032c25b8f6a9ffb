import type { Action, Schema, SchemaObject } from '@oas/model';
import type { ExposedApi } from '../api.ts';
import { schemaOf } from '../arguments/layout.ts';
import { safeKey } from '../arguments/names.ts';
import { actionDescription, shorten } from '../descriptions.ts';
import { advertise, MAX_SCHEMA_BYTES } from '../schemas/advertise.ts';
import { type Shape, type Shapes, valuesOf } from '../schemas/shape.ts';
import { inputSchemaOf, layoutOf } from './action-tool.ts';

/** All that a model needs to call an action. */
export function describeAction(api: ExposedApi, action: Action): object {
  const { name, method, path, effect, description } = action;
  return {
    name,
    description: actionDescription(action),
    details: description && shorten(description, 1_500),
    method,
    path,
    effect,
    input_schema: inputSchemaOf(api, action, MAX_SCHEMA_BYTES),
    response_fields: responseFields(api.shapes, action),
  };
}

/** The schema of one argument, or of what a dotted path leads to within it, which has the whole budget to itself. */
export function describeArgument(api: ExposedApi, action: Action, path: string): SchemaObject | undefined {
  const { byName } = layoutOf(api, action);
  const [name = '', ...keys] = byName.has(path) ? [path] : path.split('.');
  let schemas: (Schema | undefined)[] | undefined = byName.get(name)?.schemas;
  for (const key of keys) {
    const shapes: Shape[] = schemas ? variantsOf(api.shapes, schemas) : [];
    schemas = shapes.find(({ properties }) => properties.has(key))?.properties.get(key);
  }
  const field = schemas && { name: safeKey(keys.at(-1) ?? name).slice(0, 64), schemas, required: false };
  return field && advertise(api.shapes, [field], false, MAX_SCHEMA_BYTES);
}

/** A shape, the branches of its unions, and the items of each. */
function variantsOf(shapes: Shapes, schemas: (Schema | undefined)[]): Shape[] {
  const shape = shapes.of(schemas);
  const branches = [shape, ...shape.unions.flat().map((branch) => shapes.of([branch]))];
  return [...branches, ...branches.map((branch) => shapes.of(valuesOf(branch, 'items')))];
}

/** The names at the top of a success, to choose fields from. */
function responseFields(shapes: Shapes, { responses }: Action): string | undefined {
  const [, response = responses.default] = Object.entries(responses).find(([status]) => status.startsWith('2')) ?? [];
  const variants = variantsOf(shapes, [schemaOf(Object.values(response?.content ?? {})[0])]);
  const names = new Set(variants.flatMap(({ properties, readOnly }) => [...readOnly, ...properties.keys()]));
  return names.size === 0 ? undefined : shorten([...names].join(', '), 1_500);
}
