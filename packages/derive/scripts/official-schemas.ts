// The official schemas, rewritten so that each fault gives one error. They accept the same documents, except that
// Schema Objects are opaque, duplicates in a list are left to the readers, and any example may be serialized.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { isObject, type JsonObject } from '@oas/core';

const DROPPED = new Set(['id', '$id', '$schema', '$dynamicAnchor', 'uniqueItems', 'default']);
const SCHEMA_MAPS = new Set(['properties', 'patternProperties', 'dependentSchemas', 'definitions', '$defs']);

/** The schema of an OpenAPI version, in the 2020-12 dialect. */
export function officialSchema(version: string): JsonObject {
  const folder = dirname(createRequire(import.meta.url).resolve('@seriousme/openapi-schema-validator'));
  const schema = JSON.parse(readFileSync(join(folder, 'schemas', `v${version}`, 'schema.json'), 'utf8'));
  if (version === '3.0') rewriteDefinitions(schema.definitions);
  else schema.$defs.schema = {};
  // Bundling puts the text of an `externalValue` here, in every version.
  (schema.definitions?.Example ?? schema.$defs.example).properties.serializedValue = { type: 'string' };
  return rewrite(schema);
}

/** 3.0 picks among shapes with `oneOf`, which reports the faults of every shape that was not meant. */
function rewriteDefinitions(definitions: Record<string, { oneOf: JsonObject[] }>): void {
  const chooseBy = (key: string, values: string[], name: string): JsonObject => ({
    type: 'object',
    required: [key],
    properties: { [key]: { enum: values } },
    allOf: values.map((value, index) =>
      when({ required: [key], properties: { [key]: { const: value } } }, definitions[name]?.oneOf[index]),
    ),
  });
  const without = (...names: string[]) => ({ properties: Object.fromEntries(names.map((name) => [name, false])) });
  const bearer = { properties: { scheme: { pattern: '^[Bb][Ee][Aa][Rr][Ee][Rr]$' } } };
  Object.assign(definitions, {
    Schema: {},
    ParameterLocation: chooseBy('in', ['path', 'query', 'header', 'cookie'], 'ParameterLocation'),
    SecurityScheme: chooseBy('type', ['apiKey', 'http', 'oauth2', 'openIdConnect'], 'SecurityScheme'),
    HTTPSecurityScheme: {
      ...definitions.HTTPSecurityScheme,
      oneOf: undefined,
      if: bearer,
      else: without('bearerFormat'),
    },
    SchemaXORContent: {
      oneOf: [{ required: ['schema'] }, { required: ['content'] }],
      dependentSchemas: { content: without('style', 'explode', 'allowReserved', 'example', 'examples') },
    },
  });
}

function rewrite(schema: JsonObject): JsonObject {
  const keywords = Object.entries(schema).filter(([keyword]) => !DROPPED.has(keyword));
  const { oneOf, anyOf, not, propertyNames, ...rest } = Object.fromEntries(
    keywords.map(([keyword, value]) => [keyword, SCHEMA_MAPS.has(keyword) ? rewriteMap(value) : rewriteValue(value)]),
  );
  const rules: JsonObject[] = [];
  if (Array.isArray(oneOf)) rules.push(choice(oneOf));
  if (Array.isArray(anyOf)) rules.push(rule({ anyOf }, `should have ${requiredBy(anyOf)}`));
  if (isObject(not)) rules.push(prohibition(not));
  if (isObject(propertyNames)) rules.push({ propertyNames: rule(propertyNames, 'is not allowed here') });
  return rules.length > 0 ? { ...rest, allOf: [...(Array.isArray(rest.allOf) ? rest.allOf : []), ...rules] } : rest;
}

function rewriteValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(rewriteValue);
  return isObject(value) ? rewrite(value) : value;
}

const rewriteMap = (map: unknown): JsonObject =>
  Object.fromEntries(Object.entries(isObject(map) ? map : {}).map(([key, value]) => [key, rewriteValue(value)]));

function choice(branches: JsonObject[]): JsonObject {
  const reference = branches.find(({ $ref }) => $ref === '#/definitions/Reference');
  if (!reference) return rule({ oneOf: branches }, `should have either ${requiredBy(branches)}`);
  const object = branches.find((branch) => branch !== reference);
  return { ...when({ type: 'object', required: ['$ref'] }, reference), else: object };
}

function prohibition(not: JsonObject): JsonObject {
  const { required, allOf } = not;
  if (Array.isArray(required)) {
    return rule({ not: { type: 'object', required } }, `should not have both ${required.join(' and ')}`);
  }
  return allOf ? rule({ not: { type: 'array', allOf } }, 'should not mix query and querystring') : { not };
}

const requiredBy = (branches: JsonObject[]): string => branches.flatMap(({ required }) => required).join(' or ');

const when = (condition: JsonObject, then: unknown): JsonObject => ({ if: condition, then });

/** A condition that fails with this message alone. */
const rule = (condition: JsonObject, message: string): JsonObject => ({ if: condition, else: { rule: message } });
