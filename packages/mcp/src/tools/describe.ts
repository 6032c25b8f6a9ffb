import type { Action, Schema, SchemaObject } from '@oas/model';
import type { ExposedApi } from '../api.ts';
import { safeKey } from '../arguments/names.ts';
import { actionDescription, shorten } from '../descriptions.ts';
import { advertise, MAX_SCHEMA_BYTES } from '../schemas/advertise.ts';
import type { Shape } from '../schemas/shape.ts';
import { responseFields, variantsOf } from '../schemas/variants.ts';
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
    response_fields: shorten(responseFields(api.shapes, action).join(', '), 1_500) || undefined,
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
