import { childPointer, isObject, type JsonObject, setOwn, statusMap } from '@oas/core';
import type { Conversion, Located } from './conversion.ts';
import { isExtension, mapFields, pickFields } from './fields.ts';
import {
  areDocumentTypes,
  borrowedContent,
  contentOf,
  DEFAULT_MEDIA_TYPE,
  essence,
  mediaTypesOf,
} from './media-types.ts';
import { convertHeader } from './parameters/parameter.ts';
import { componentReference, dereference } from './references.ts';
import { convertSchema } from './schemas/schema.ts';

/** 2.0 takes any three digits for a status; 3.x only 100 to 599. */
const NON_HTTP_STATUS = /^[06-9]\d\d$/;

/** The Responses Object of an operation. */
export function convertResponses(conversion: Conversion, operation: Located<JsonObject>): unknown {
  const { responses } = operation.value;
  if (!isObject(responses)) return responses;
  const produces = mediaTypesOf(conversion.source, operation.value, 'produces');

  const converted: JsonObject = statusMap();
  let hasStatus = false;
  let hasNonHttpStatus = false;
  for (const status in responses) {
    const value = responses[status];
    const pointer = childPointer(`${operation.pointer}/responses`, status);
    const response = isExtension(status) ? value : responseOrReference(conversion, { value, pointer }, produces);
    if (NON_HTTP_STATUS.test(status)) {
      const message = `${status} is not an HTTP status; its response is kept as x-status-${status} and never matches`;
      const construct = 'responses.http-status-code';
      conversion.note({ construct, support: 'partial', severity: 'warning', message, pointer });
      converted[`x-status-${status}`] = response;
      hasNonHttpStatus = true;
    } else {
      setOwn(converted, status, response);
      hasStatus ||= !isExtension(status);
    }
  }
  if (hasNonHttpStatus && !hasStatus) converted.default = { description: 'Any response' };
  return converted;
}

/** A Response Object, written out in full for these media types. */
export function convertResponse(conversion: Conversion, entry: Located, produces: string[]): unknown {
  const response = dereference(conversion, entry);
  if (!response) return conversion.from(entry.pointer, entry.value);
  const { value, pointer } = response;

  const converted = pickFields(value, (key) => key !== 'schema' && key !== 'examples');
  if (isObject(value.headers)) {
    converted.headers = mapFields(value.headers, (header, name) =>
      convertHeader(conversion, { value: header, pointer: childPointer(pointer, 'headers', name) }),
    );
  }
  if (isObject(value.content)) converted.content = borrowedContent(conversion, value.content, `${pointer}/content`);
  if (hasContent(value)) Object.assign(converted, contentFields(conversion, response, produces));
  return conversion.from(pointer, converted);
}

/** A reference stays one unless the operation needs the response in other media types. */
function responseOrReference(conversion: Conversion, entry: Located, produces: string[]): unknown {
  const { source } = conversion;
  const reference = componentReference(conversion, entry, 'responses');
  const shared = reference && dereference(conversion, entry);
  const fits = shared && (!hasContent(shared.value) || areDocumentTypes(source, produces, 'produces'));
  return fits ? reference : convertResponse(conversion, entry, produces);
}

function hasContent({ schema, examples }: JsonObject): boolean {
  return (schema !== undefined && schema !== null) || examples !== undefined;
}

/** `content`, and `x-examples` for the examples of media types that the operation does not produce. */
function contentFields(conversion: Conversion, response: Located<JsonObject>, produces: string[]): JsonObject {
  const { value, pointer } = response;
  const schema = convertSchema(conversion, value.schema ?? undefined, `${pointer}/schema`);
  const examples = isObject(value.examples) ? value.examples : {};
  const exampleTypes = Object.keys(examples);
  const types = produces.length > 0 ? produces : impliedTypes(schema, exampleTypes);
  if (exampleTypes.length === 0)
    return schema === undefined ? {} : { content: contentOf(conversion, pointer, types, schema) };

  const unused = new Set(exampleTypes);
  const content: Record<string, JsonObject> = {};
  for (const type of types) {
    const key = Object.hasOwn(examples, type) ? type : exampleTypes.find((other) => essence(other) === essence(type));
    const media: JsonObject = schema === undefined ? {} : { schema };
    if (key !== undefined) {
      media.example = examples[key];
      unused.delete(key);
    }
    if (schema !== undefined || key !== undefined) setOwn(content, type, conversion.from(pointer, media));
  }

  const fields: JsonObject = {};
  if (Object.keys(content).length > 0) fields.content = content;
  if (unused.size > 0) fields['x-examples'] = pickFields(examples, (type) => unused.has(type));
  return fields;
}

/** With no `produces`, the examples are the best evidence. A file may be anything. */
function impliedTypes(schema: unknown, exampleTypes: string[]): string[] {
  const named = exampleTypes.filter((type) => type.includes('/'));
  if (named.length > 0) return named;
  return [isObject(schema) && schema.format === 'binary' ? '*/*' : DEFAULT_MEDIA_TYPE];
}
