// What a client works out from a tool's schema and the rules in the README of @oas/mcp. No code of that package may be
// used here, or a wrong layout would agree with itself.
import type { Tool } from '@modelcontextprotocol/client';
import { isObject, type JsonObject, pointerKeys, valueAt } from '@oas/core';
import type { Action, Input, Manifest } from '@oas/model';
import type { CallOptions } from '@oas/runtime';
import { Mismatch, show } from '../expectations.ts';

type ToolSchema = Tool['inputSchema'];
type Argument = [name: string, value: unknown];

const LOCATIONS = ['path', 'query', 'header', 'cookie'] as const;

/** A call, as the other legs make it. */
export interface PlainCall {
  manifest: Manifest;
  action: Action;
  input: Input;
  options: CallOptions;
}

/** The arguments that make a call. Throws if the tool lacks one that the rules promise. */
export function argumentsFor({ inputSchema: schema }: Tool, call: PlainCall): JsonObject {
  const { contentType, accept, idempotencyKey, partHeaders } = call.options;
  const all: Argument[] = [
    ...parameterArguments(schema, call),
    ...bodyArguments(schema, call),
    ['_content_type', contentType],
    ['_accept', accept],
    ['_idempotency_key', idempotencyKey],
    ['_part_headers', partHeaders],
  ];
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

function parameterArguments(schema: ToolSchema, { action, input }: PlainCall): Argument[] {
  const nameOf = (name: string, location: string): string =>
    offered(schema, `${name}__${location}`) ?? promised(schema, name);
  const whole = action.parameters.filter((parameter) => parameter.in === 'querystring');
  return [
    ...LOCATIONS.flatMap((location) =>
      Object.entries(input[location] ?? {}).map(([name, value]): Argument => [nameOf(name, location), value]),
    ),
    ...whole.map(({ name }): Argument => [nameOf(name, 'querystring'), input.querystring]),
  ];
}

/** A property of the body keeps its name, whatever a parameter is called. `_body` says what properties cannot. */
function bodyArguments(schema: ToolSchema, call: PlainCall): Argument[] {
  const { body } = call.input;
  const declared = declaredProperties(call);
  if (offered(schema, 'body') && !declared.includes('body')) return [['body', body]];

  const properties = isObject(body) ? Object.entries(body) : [];
  const takesOthers = schema.additionalProperties !== false;
  const flat = properties.flatMap(([name, value]): Argument[] => {
    const key = declared.includes(name) ? promised(schema, name) : offered(schema, name);
    return key !== undefined || takesOthers ? [[key ?? name, value]] : [];
  });
  return flat.length > 0 && flat.length === properties.length ? flat : [['_body', body]];
}

/** The properties that the first schema of the body names itself, and that a request may hold. */
function declaredProperties({ manifest, action }: PlainCall): string[] {
  const [{ schema } = {}] = Object.values(action.body?.content ?? {});
  const reference = valueAt(schema, ['$ref']);
  const target = typeof reference === 'string' ? valueAt(manifest, pointerKeys(reference.slice(1))) : schema;
  const properties = Object.entries(valueAt(target, ['properties']) ?? {});
  return properties.flatMap(([name, each]) => (each === false || valueAt(each, ['readOnly']) ? [] : name));
}

/** The argument for one of the API's names. An alias has that name as its title. */
function offered({ properties = {} }: ToolSchema, name: string): string | undefined {
  return Object.keys(properties).find((key) => (valueAt(properties, [key, 'title']) ?? key) === name);
}

function promised(schema: ToolSchema, name: string): string {
  const key = offered(schema, name);
  if (key !== undefined) return key;
  throw new Mismatch('the arguments of the tool', `one for ${name}`, show(Object.keys(schema.properties ?? {})));
}
