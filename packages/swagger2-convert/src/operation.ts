import { isObject, type JsonObject } from '@oas/core';
import { convertRequestBody } from './bodies/request-body.ts';
import type { Conversion, Located } from './conversion.ts';
import { pickFields } from './fields.ts';
import { borrowedContent } from './media-types.ts';
import { convertParameterList, type PayloadParameter } from './parameters/list.ts';
import { dereference } from './references.ts';
import { convertResponses } from './responses.ts';
import { convertRequirements } from './security.ts';
import { operationServers } from './servers.ts';

const CONVERTED_FIELDS = new Set(['consumes', 'produces', 'schemes', 'parameters', 'responses', 'security']);

/** An Operation Object. `inherited` are the body and formData parameters of its path, which 3.x cannot keep there. */
export function convertOperation(
  conversion: Conversion,
  operation: Located<JsonObject>,
  inherited: PayloadParameter[],
): JsonObject {
  const { value, pointer } = operation;
  const converted = pickFields(value, (key) => !CONVERTED_FIELDS.has(key));

  const own = convertParameterList(conversion, { value: value.parameters, pointer: `${pointer}/parameters` });
  if (own.parameters !== undefined) converted.parameters = own.parameters;

  const requestBody =
    convertRequestBody(conversion, operation, inherited, own.payload) ?? borrowedBody(conversion, operation);
  if (requestBody) converted.requestBody = requestBody;
  else if (value.consumes !== undefined) converted['x-consumes'] = value.consumes;

  if (value.responses !== undefined) converted.responses = convertResponses(conversion, operation);
  if (value.produces !== undefined && !returnsContent(conversion, value)) converted['x-produces'] = value.produces;

  if (value.security !== undefined) converted.security = convertRequirements(conversion, value.security);
  const servers = operationServers(conversion, value);
  if (servers) converted.servers = conversion.from(`${pointer}/schemes`, servers);
  return conversion.from(pointer, converted);
}

function borrowedBody(conversion: Conversion, { value, pointer }: Located<JsonObject>): JsonObject | undefined {
  const { requestBody } = value;
  if (!isObject(requestBody) || !isObject(requestBody.content)) return undefined;
  return {
    ...requestBody,
    content: borrowedContent(conversion, requestBody.content, `${pointer}/requestBody/content`),
  };
}

function returnsContent(conversion: Conversion, operation: JsonObject): boolean {
  return Object.values(operation.responses ?? {}).some((value) =>
    isObject(dereference(conversion, { value, pointer: '' })?.value.schema),
  );
}
