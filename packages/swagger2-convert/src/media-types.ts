import { childPointer, isObject, type JsonObject, setOwn } from '@oas/core';
import type { Conversion } from './conversion.ts';
import { mapFields, stringsOf } from './fields.ts';
import { convertSchema } from './schemas/schema.ts';

type MediaField = 'consumes' | 'produces';

/** What a body or response is taken to be when the document does not say. */
export const DEFAULT_MEDIA_TYPE = 'application/json';

/** The media types in force for an operation. Its own list replaces the document's, even when it is empty. */
export function mediaTypesOf(source: JsonObject, operation: JsonObject, field: MediaField): string[] {
  return stringsOf(operation[field] ?? source[field]);
}

/** Whether these are the document's own media types, with which the shared bodies and responses are written. */
export function areDocumentTypes(source: JsonObject, types: string[], field: MediaField): boolean {
  const shared = stringsOf(source[field]);
  return types.length === shared.length && types.every((type, index) => type === shared[index]);
}

/** A `content` map with the same schema under each media type. */
export function contentOf(conversion: Conversion, pointer: string, types: string[], schema: unknown): JsonObject {
  const media = conversion.from(pointer, { schema });
  const content: Record<string, JsonObject> = {};
  for (const type of types) setOwn(content, type, media);
  return content;
}

/** A `content` map that a 2.0 document borrows from OpenAPI 3. Its schemas may refer to definitions, which move. */
export function borrowedContent(conversion: Conversion, content: JsonObject, pointer: string): JsonObject {
  return mapFields(content, (media, type) =>
    isObject(media) && media.schema !== undefined
      ? { ...media, schema: convertSchema(conversion, media.schema, childPointer(pointer, type, 'schema')) }
      : media,
  );
}

/** A media type without its parameters, in lower case. */
export function essence(mediaType: string): string {
  return mediaType.replace(/;.*/s, '').trim().toLowerCase();
}
