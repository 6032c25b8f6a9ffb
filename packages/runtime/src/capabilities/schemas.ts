import {
  type Action,
  type ActionResponse,
  type Definitions,
  type MediaType,
  type Parameter,
  type Schema,
  type SchemaObject,
  successResponses,
} from '@oas/model';
import type { Outcome } from '../result.ts';
import { createProjection, type Projection } from './projection.ts';

/** A JSON Schema 2020-12 whose every `$ref` points into its own `$defs`. */
export type StandaloneSchema = SchemaObject & { $defs?: Definitions };

/** Describes the JSON that goes into and comes out of actions, in the document's own names. */
export interface ActionSchemas {
  /** `{ path, query, querystring, header, cookie, body }`, without `readOnly` properties and credentials. */
  input(action: Action): StandaloneSchema;
  /** The whole result, whose body depends on its outcome. */
  output(action: Action): StandaloneSchema;
  /** For a document of many actions: one schema whose `$defs` serve the inputs of them all, in `prefixItems`. */
  inputs(actions: Action[]): StandaloneSchema;
  /** The same for the bodies of their successes, without `writeOnly` properties. */
  bodies(actions: Action[]): StandaloneSchema;
}

/** The outcomes that a call of this action can have. */
export function outcomesOf(action: Action): Outcome[] {
  const possible: [Outcome, boolean][] = [
    ['ok', true],
    ['http_error', responsesOf(action, 'http_error').length > 0],
    ['unexpected_status', action.responses.default === undefined],
    ['validation_error', true],
    ['transport_error', true],
    ['business_error', action.okFlag === true],
  ];
  return possible.flatMap(([outcome, can]) => (can ? outcome : []));
}

/** The schemas of the actions that share these definitions. They share parts too, so do not change them. */
export function createActionSchemas(definitions: Definitions): ActionSchemas {
  const request = createProjection(definitions, 'request');
  const response = createProjection(definitions, 'response');

  const bodyOf = (action: Action, outcome: Declared): SchemaObject =>
    union(
      responsesOf(action, outcome).flatMap(({ content = {} }) => {
        const entries = Object.values(content);
        if (entries.length === 0 || action.method === 'HEAD') return { type: 'null' };
        return entries.map((media) => response.of(contentSchema(media)));
      }),
    );

  return {
    input: (action) => request.selfContained(inputSchema(action, request)),
    inputs: (actions) => request.selfContained({ prefixItems: actions.map((action) => inputSchema(action, request)) }),
    bodies: (actions) => response.selfContained({ prefixItems: actions.map((action) => bodyOf(action, 'ok')) }),
    output: (action) =>
      response.selfContained({
        ...resultSchema(outcomesOf(action)),
        allOf: DECLARED.map((outcome) => ({
          if: { properties: { outcome: { const: outcome } } },
          // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
          then: { properties: { body: bodyOf(action, outcome) } },
        })),
      }),
  };
}

const DECLARED = ['ok', 'http_error'] as const;
type Declared = (typeof DECLARED)[number];

/** Beside a declared 2xx, `default` describes errors. */
function responsesOf({ responses }: Action, outcome: Declared): ActionResponse[] {
  const entries =
    outcome === 'ok'
      ? successResponses(responses)
      : Object.entries(responses).filter(([status]) => !status.startsWith('2'));
  return entries.map(([, response]) => response);
}

function contentSchema({ schema, itemSchema }: MediaType): Schema {
  if (itemSchema !== undefined)
    return { type: 'array', items: itemSchema, ...(schema !== undefined && { allOf: [schema] }) };
  return schema ?? {};
}

function union(schemas: Schema[]): SchemaObject {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  const [only = {}] = distinct;
  return distinct.length <= 1 ? asObject(only) : { anyOf: distinct };
}

const asObject = (schema: Schema): SchemaObject => (typeof schema === 'object' ? schema : schema ? {} : { not: {} });

interface Field {
  name: string;
  required?: boolean | undefined;
  schema: SchemaObject;
}

function objectOf(fields: Field[]): SchemaObject {
  const required = fields.flatMap((field) => (field.required ? field.name : []));
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

function inputSchema({ parameters, body }: Action, projection: Projection): SchemaObject {
  const parts: Field[] = [];
  for (const name of ['path', 'query', 'querystring', 'header', 'cookie']) {
    const fields = parameters
      .filter((each) => each.in === name && !each.credential)
      .map((each) => parameterField(each, projection));
    const [first] = fields;
    if (!first) continue;
    const required = fields.some((field) => field.required);
    parts.push({ name, required, schema: name === 'querystring' ? first.schema : objectOf(fields) });
  }
  if (body) {
    const schema = union(
      Object.values(body.content).map((media) => projection.of(contentSchema(media), body.credentialFields)),
    );
    parts.push({
      name: 'body',
      required: body.required,
      schema: { ...schema, ...(body.description && { description: body.description }) },
    });
  }
  return objectOf(parts);
}

function parameterField(
  { name, required, description, deprecated, schema = {}, content = {} }: Parameter,
  projection: Projection,
): Field {
  const [media] = Object.values(content);
  const value = asObject(projection.of(media ? contentSchema(media) : schema));
  return {
    name,
    required,
    schema: { ...value, ...(description && { description }), ...(deprecated && { deprecated }) },
  };
}

function resultSchema(outcomes: Outcome[]): SchemaObject {
  const text: SchemaObject = { type: 'string' };
  const texts: SchemaObject = { type: 'array', items: text };
  const record = (...names: string[]) => objectOf(names.map((name) => ({ name, required: true, schema: text })));
  return objectOf([
    { name: 'outcome', required: true, schema: { type: 'string', enum: outcomes } },
    { name: 'status_code', required: true, schema: { type: ['integer', 'null'] } },
    { name: 'headers', required: true, schema: { type: 'object', additionalProperties: { anyOf: [text, texts] } } },
    { name: 'body', required: true, schema: {} },
    { name: 'body_encoding', schema: { const: 'base64' } },
    { name: 'validation_errors', required: true, schema: { type: 'array', items: record('in', 'path', 'message') } },
    { name: 'error', schema: record('code', 'message') },
    { name: 'warnings', schema: texts },
  ]);
}
