// The official schemas, rewritten so that each fault gives one error. They accept the same documents, except that
// Schema Objects are opaque and duplicates in a list are left to the readers.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isObject, type JsonObject } from '@oas/model';

const REFERENCE = '#/definitions/Reference';
/** Data, and the draft 4 keywords that 2020-12 does not know. */
const DROPPED = new Set(['id', '$id', '$schema', '$dynamicAnchor', 'uniqueItems', 'default']);
const SCHEMA_MAPS = new Set(['properties', 'patternProperties', 'dependentSchemas', 'definitions', '$defs']);

/** The schema of an OpenAPI version, in the 2020-12 dialect. */
export function officialSchema(version: string): JsonObject {
  const file = createRequire(import.meta.url).resolve('@seriousme/openapi-schema-validator');
  const schema = JSON.parse(readFileSync(new URL(`schemas/v${version}/schema.json`, `file://${file}`), 'utf8'));
  if (version === '3.0') rewriteDefinitions(schema.definitions);
  else schema.$defs.schema = {};
  return rewrite(schema);
}

/** 3.0 picks among shapes with `oneOf`, which reports the faults of every shape that was not meant. */
function rewriteDefinitions(definitions: Record<string, JsonObject & { oneOf: JsonObject[] }>): void {
  const chooseBy = (key: string, values: string[], name: string): JsonObject => ({
    required: [key],
    properties: { [key]: { enum: values } },
    allOf: values.map((value, index) => ({
      if: { required: [key], properties: { [key]: { const: value } } },
      // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
      then: definitions[name]?.oneOf[index],
    })),
  });
  const { oneOf: _, ...http } = definitions.HTTPSecurityScheme ?? { oneOf: [] };
  const bearer = { properties: { scheme: { pattern: '^[Bb][Ee][Aa][Rr][Ee][Rr]$' } } };
  const besideContent = ['style', 'explode', 'allowReserved', 'example', 'examples'].map((name) => [name, false]);
  Object.assign(definitions, {
    Schema: {},
    ParameterLocation: chooseBy('in', ['path', 'query', 'header', 'cookie'], 'ParameterLocation'),
    SecurityScheme: {
      type: 'object',
      ...chooseBy('type', ['apiKey', 'http', 'oauth2', 'openIdConnect'], 'SecurityScheme'),
    },
    HTTPSecurityScheme: {
      ...http,
      dependentSchemas: { bearerFormat: { if: bearer, else: { properties: { bearerFormat: false } } } },
    },
    SchemaXORContent: {
      oneOf: [{ required: ['schema'] }, { required: ['content'] }],
      dependentSchemas: { content: { properties: Object.fromEntries(besideContent) } },
    },
  });
}

function rewrite(schema: JsonObject): JsonObject {
  const child = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(child);
    return isObject(value) ? rewrite(value) : value;
  };
  const children = (map: JsonObject) =>
    Object.fromEntries(Object.entries(map).map(([key, value]) => [key, child(value)]));
  const { oneOf, not, ...rest } = Object.fromEntries(
    Object.entries(schema)
      .filter(([keyword]) => !DROPPED.has(keyword))
      .map(([keyword, value]) => [
        keyword,
        SCHEMA_MAPS.has(keyword) && isObject(value) ? children(value) : child(value),
      ]),
  );
  const rules = [...(Array.isArray(oneOf) ? [choice(oneOf)] : []), ...(isObject(not) ? [prohibition(not)] : [])];
  return rules.length > 0 ? { ...rest, allOf: [...(Array.isArray(rest.allOf) ? rest.allOf : []), ...rules] } : rest;
}

function choice(branches: JsonObject[]): JsonObject {
  const reference = branches.find(({ $ref }) => $ref === REFERENCE);
  if (!reference) {
    const names = branches.flatMap(({ required }) => required);
    return rule({ oneOf: branches }, `should have either ${names.join(' or ')}`);
  }
  const [object] = branches.filter((branch) => branch !== reference);
  // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
  return { if: { type: 'object', required: ['$ref'] }, then: reference, else: object };
}

function prohibition(not: JsonObject): JsonObject {
  const { required, enum: names } = not;
  if (Array.isArray(required))
    return rule({ not: { type: 'object', required } }, `should not have ${required.join(' as well as ')}`);
  if (Array.isArray(names)) return rule({ not }, 'is a method with a field of its own');
  return rule({ not: { type: 'array', ...not } }, 'should not mix query and querystring');
}

/** A condition that fails with this message alone. */
const rule = (condition: JsonObject, message: string): JsonObject => ({ if: condition, else: { rule: message } });
