import { isObject, type JsonObject, setOwn } from '@oas/core';
import type { Conversion } from './conversion.ts';
import { itemsOf, stringsOf } from './fields.ts';
import { dereference } from './references.ts';

/** Clients take the first server, so the safest scheme leads. */
const PREFERRED_SCHEMES = ['https', 'http', 'wss', 'ws'];

const LEADING_SCHEME = /^([a-z]+):\/\//i;
const HOST_EXTENSION = 'x-ms-parameterized-host';

/** The servers of the whole document. */
export function documentServers(conversion: Conversion): JsonObject[] {
  const pointer = [HOST_EXTENSION, 'host', 'basePath'].find((field) => conversion.source[field] !== undefined);
  return conversion.from(pointer ? `/${pointer}` : '', serversFor(conversion, schemesOf(conversion.source)));
}

/** The servers of an operation, if its `schemes` differ from the document's. */
export function operationServers(conversion: Conversion, operation: JsonObject): JsonObject[] | undefined {
  if (operation.schemes === undefined) return undefined;
  const schemes = schemesOf(operation);
  const inherits = schemes.length === 0 || schemes.join() === schemesOf(conversion.source).join();
  return inherits ? undefined : serversFor(conversion, schemes);
}

function schemesOf(owner: JsonObject): string[] {
  const declared = stringsOf(owner.schemes).map((scheme) => scheme.toLowerCase());
  return [...new Set([...PREFERRED_SCHEMES.filter((scheme) => declared.includes(scheme)), ...declared])];
}

/** A missing host or scheme is that of the document's own URL, which is just what a relative URL means. */
function serversFor(conversion: Conversion, schemes: string[]): JsonObject[] {
  const { host, [HOST_EXTENSION]: parameterized } = conversion.source;
  const path = basePath(conversion);

  if (isObject(parameterized) && typeof parameterized.hostTemplate === 'string') {
    const address = withoutTrailingSlash(parameterized.hostTemplate) + path;
    const isWhole = parameterized.useSchemePrefix === false || LEADING_SCHEME.test(address);
    const variables = hostVariables(conversion, parameterized);
    return (isWhole ? [address] : urlsOf(schemes, address)).map((url) => ({ url, variables }));
  }
  if (typeof host !== 'string' || host === '') {
    return [{ url: path || '/', ...(schemes.length > 0 && { 'x-schemes': schemes }) }];
  }

  const ownScheme = LEADING_SCHEME.exec(host)?.slice(1) ?? [];
  if (ownScheme.length > 0) conversion.repaired('openapi.host', '/host', 'host must not include a scheme');
  const address = withoutTrailingSlash(host.replace(LEADING_SCHEME, '')) + path;
  return urlsOf(schemes.length > 0 ? schemes : ownScheme, address).map((url) => ({ url }));
}

function urlsOf(schemes: string[], address: string): string[] {
  return schemes.length === 0 ? [`//${address}`] : schemes.map((scheme) => `${scheme}://${address}`);
}

/** Starts with exactly one slash, or is empty: with none or two, it could be read as part of a host. */
function basePath(conversion: Conversion): string {
  const path = conversion.source.basePath;
  if (typeof path !== 'string' || path === '') return '';
  if (!path.startsWith('/')) {
    conversion.repaired('openapi.base-path', '/basePath', 'basePath must start with a slash; one was added');
  }
  return withoutTrailingSlash(path.replace(/^\/*/, '/'));
}

/** Every path begins with a slash of its own. */
function withoutTrailingSlash(text: string): string {
  return text.endsWith('/') ? text.slice(0, -1) : text;
}

function hostVariables(conversion: Conversion, parameterized: JsonObject): JsonObject {
  const variables: Record<string, JsonObject> = {};
  for (const [index, value] of itemsOf(parameterized.parameters).entries()) {
    const parameter = dereference(conversion, { value, pointer: `/${HOST_EXTENSION}/parameters/${index}` });
    if (!parameter || typeof parameter.value.name !== 'string') continue;
    const { name, description } = parameter.value;
    const choices = stringsOf(parameter.value.enum);
    const fallback = parameter.value.default ?? parameter.value['x-ms-client-default'] ?? choices[0];
    const hasDefault = ['string', 'number', 'bigint'].includes(typeof fallback);
    if (!hasDefault) {
      const message = `the host variable "${name}" has no default: set it, or give a base URL`;
      const { pointer } = parameter;
      conversion.note({ construct: 'openapi.host', support: 'partial', severity: 'warning', message, pointer });
    }
    setOwn(variables, name, {
      default: hasDefault ? String(fallback) : '',
      ...(choices.length > 0 && { enum: choices }),
      ...(description !== undefined && { description }),
    });
  }
  return variables;
}
