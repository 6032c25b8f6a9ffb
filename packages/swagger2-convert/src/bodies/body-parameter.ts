import type { JsonObject } from '@oas/core';
import type { Conversion, Located } from '../conversion.ts';
import { isExtension, pickFields } from '../fields.ts';
import { contentOf, DEFAULT_MEDIA_TYPE } from '../media-types.ts';
import { isFile } from '../parameters/collection-format.ts';
import { valueSchema } from '../parameters/value-schema.ts';
import { convertSchema } from '../schemas/schema.ts';

/** A Request Body Object, before it is known to be valid. */
export interface RequestBody extends JsonObject {
  content: JsonObject;
}

/** The request body for an `in: body` parameter. */
export function convertBodyParameter(
  conversion: Conversion,
  parameter: Located<JsonObject>,
  consumes: string[],
): RequestBody {
  const { value, pointer } = parameter;
  const schema = bodySchema(conversion, parameter);
  const types = consumes.length > 0 ? consumes : [isFile(schema) ? 'application/octet-stream' : DEFAULT_MEDIA_TYPE];
  return conversion.from(pointer, {
    ...pickFields(value, (key) => key === 'description' || key === 'required' || isExtension(key)),
    ...(value.name !== undefined && { 'x-body-name': value.name }),
    content: contentOf(conversion, pointer, types, schema),
  });
}

function bodySchema(conversion: Conversion, parameter: Located<JsonObject>): unknown {
  const { value, pointer } = parameter;
  if (value.schema !== undefined) return convertSchema(conversion, value.schema, `${pointer}/schema`);
  conversion.repaired('parameter.schema', pointer, 'a body parameter needs a schema; its own fields are read as one');
  return valueSchema(conversion, parameter);
}
