import type { JsonObject } from '@oas/core';

const BOUNDS = [
  ['maximum', 'exclusiveMaximum'],
  ['minimum', 'exclusiveMinimum'],
] as const;

/** Rewrites, in a copy of a schema, the keywords that JSON Schema 2020-12 spells differently. */
export function upgradeKeywords(schema: JsonObject): void {
  for (const [bound, exclusive] of BOUNDS) {
    if (schema[exclusive] === true && schema[bound] !== undefined) {
      schema[exclusive] = schema[bound];
      delete schema[bound];
    } else if (typeof schema[exclusive] === 'boolean') {
      delete schema[exclusive];
    }
  }
  if (schema.example !== undefined && schema.examples === undefined) {
    schema.examples = [schema.example];
    delete schema.example;
  }
  // `format` stays as well: many tools know binary data by nothing else.
  if (schema.format === 'binary') schema.contentMediaType ??= 'application/octet-stream';
  if (schema.format === 'byte') schema.contentEncoding ??= 'base64';
}
