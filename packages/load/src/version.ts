import { isObject, type JsonObject, OasError, type OptionLabels, optionLabel, stringifyJson } from '@oas/core';

const SUPPORTED = 'Swagger 2.0 and OpenAPI 3.0, 3.1 and 3.2 are supported';
const EXPORT = 'export or convert it to OpenAPI first';

/** Documents that are mistaken for OpenAPI: a test, what it is, and what to do. */
const LOOKALIKES: [(data: JsonObject) => boolean, string, string][] = [
  [
    ({ info, item }) => isObject(info) && ('_postman_id' in info || Array.isArray(item)),
    'a Postman collection',
    EXPORT,
  ],
  [({ collection }) => isObject(collection) && 'item' in collection, 'a Postman collection', EXPORT],
  [(data) => 'asyncapi' in data, 'an AsyncAPI document', SUPPORTED],
  [(data) => 'openrpc' in data, 'an OpenRPC document', SUPPORTED],
  [(data) => 'arazzo' in data, 'an Arazzo document', 'give one of the OpenAPI documents that it names'],
  [(data) => 'discoveryVersion' in data, 'a Google Discovery document', EXPORT],
  [(data) => '__export_format' in data, 'an Insomnia export', EXPORT],
  [({ log }) => isObject(log) && 'entries' in log, 'a HAR file', EXPORT],
  [(data) => '$schema' in data, 'a JSON Schema', 'give the OpenAPI document that refers to it'],
];

/**
 * Checks that data is a supported document, and spells its version in full (`2` as `2.0`, `3.1` as `3.1.0`).
 * `at` names the place of a pointer.
 */
export function identify(
  data: unknown,
  name: string,
  at: (pointer: string) => string,
  labels: OptionLabels | undefined,
): { document: JsonObject; version: string } {
  if (data === undefined) throw new OasError('empty', `${name} is empty`);
  if (!isObject(data)) {
    const content = Array.isArray(data) ? 'a list' : 'plain text';
    throw new OasError('not_openapi', `${name} is not an OpenAPI document: it holds ${content}, not an object`);
  }
  const field = ['openapi', 'swagger', 'swaggerVersion'].find((key) => key in data);
  if (!field) throw notOpenApi(data, name, labels);

  const written = typeof data[field] === 'object' ? stringifyJson(data[field]) : String(data[field]).trim();
  const version = field === 'openapi' ? openApiVersion(written) : field === 'swagger' && swaggerVersion(written);
  if (version) return { document: data[field] === version ? data : { ...data, [field]: version }, version };

  const meant = (swaggerVersion(written) && 'swagger: "2.0"') || (openApiVersion(written) && `openapi: ${written}`);
  throw new OasError('unsupported_version', `${name} has the unsupported version ${field}: ${written.slice(0, 40)}`, {
    at: at(`/${field}`),
    hint: meant ? `did you mean ${meant}?` : SUPPORTED,
  });
}

function swaggerVersion(written: string): string | undefined {
  return /^2(\.0){0,2}$/.test(written) ? '2.0' : undefined;
}

function openApiVersion(written: string): string | undefined {
  const match = /^3(?:\.([0-2])(\.\d+(?:-[\w.-]+)?)?)?$/.exec(written);
  return match ? `3.${match[1] ?? 0}${match[2] ?? '.0'}` : undefined;
}

function notOpenApi(data: JsonObject, name: string, labels: OptionLabels | undefined): OasError {
  if ('overlay' in data) {
    return new OasError('not_openapi', `${name} is an overlay, not an OpenAPI document`, {
      hint: `give the document that it changes, and this file with ${optionLabel('overlays', labels)}`,
    });
  }
  const [, kind, hint] = LOOKALIKES.find(([test]) => test(data)) ?? [];
  if (kind) return new OasError('not_openapi', `${name} is ${kind}, not an OpenAPI document`, { hint });
  return new OasError('not_openapi', `${name} is not an OpenAPI document: it has no "openapi" or "swagger" field`, {
    hint: 'paths' in data ? 'add the version that it follows, such as openapi: 3.0.3' : undefined,
  });
}
