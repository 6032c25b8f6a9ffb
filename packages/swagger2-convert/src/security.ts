import { isObject, type JsonObject } from '@oas/core';
import type { Conversion, Located } from './conversion.ts';
import { isExtension, pickFields } from './fields.ts';
import { dereference } from './references.ts';

/** Each 2.0 flow: its 3.x name, and the URLs that it takes. */
const FLOWS = new Map<unknown, { name: string; urls: string[] }>([
  ['implicit', { name: 'implicit', urls: ['authorizationUrl'] }],
  ['password', { name: 'password', urls: ['tokenUrl'] }],
  ['application', { name: 'clientCredentials', urls: ['tokenUrl'] }],
  ['accessCode', { name: 'authorizationCode', urls: ['authorizationUrl', 'tokenUrl'] }],
]);

const FLOW_FIELDS = new Set(['flow', 'authorizationUrl', 'tokenUrl', 'scopes']);

/** A Security Scheme Object. */
export function convertSecurityScheme(conversion: Conversion, entry: Located): unknown {
  const scheme = dereference(conversion, entry);
  if (!scheme) return conversion.from(entry.pointer, entry.value);
  const { value, pointer } = scheme;
  if (value.type === 'basic') {
    const annotations = pickFields(value, (key) => key === 'description' || isExtension(key));
    return conversion.from(pointer, { type: 'http', scheme: 'basic', ...annotations });
  }

  const flow = value.type === 'oauth2' ? FLOWS.get(value.flow) : undefined;
  if (!flow) return conversion.from(pointer, value);
  const settings = { ...pickFields(value, (key) => flow.urls.includes(key)), ...convertScopes(value.scopes) };
  return conversion.from(pointer, {
    ...pickFields(value, (key) => !FLOW_FIELDS.has(key)),
    flows: { [flow.name]: conversion.from(pointer, settings) },
  });
}

/** A list of Security Requirement Objects, following any scheme that was renamed. */
export function convertRequirements(conversion: Conversion, requirements: unknown): unknown {
  if (!Array.isArray(requirements)) return requirements;
  const names = conversion.names.securityDefinitions;
  return requirements.map((requirement: unknown) =>
    isObject(requirement)
      ? Object.fromEntries(Object.entries(requirement).map(([name, scopes]) => [names.of(name), scopes]))
      : requirement,
  );
}

/** 3.x has no extensions among the scopes, so they move up to the flow. One with a string value may be a real scope. */
function convertScopes(scopes: unknown): JsonObject {
  if (!isObject(scopes)) return { scopes: scopes ?? {} };
  const isScope = (key: string): boolean => !isExtension(key) || typeof scopes[key] === 'string';
  return { scopes: pickFields(scopes, isScope), ...pickFields(scopes, (key) => !isScope(key)) };
}
