import type { Schema } from '@oas/model';
import type { Site } from '../site.ts';

/** Lets the empty string pass for a Swagger 2.0 form field with `allowEmptyValue`, which the converter marks. */
export function allowEmpty({ raw }: Site, schema: Schema): Schema {
  if (raw['x-allow-empty-value'] !== true || typeof schema === 'boolean') return schema;
  const { description, ...value } = schema;
  const isAnyString = value.type === 'string' && Object.keys(value).length === 1;
  if (isAnyString || value.format === 'binary') return schema;
  return { ...(description !== undefined && { description }), anyOf: [value, { const: '' }] };
}
