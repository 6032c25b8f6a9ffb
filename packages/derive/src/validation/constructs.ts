import type { ConstructId } from '@oas/model';

/** The construct that a fault belongs to, by the nearest of these fields on the way to it. */
const BY_FIELD = new Map<string, ConstructId>(
  Object.entries({
    openapi: 'openapi.openapi',
    $self: 'openapi.self',
    jsonSchemaDialect: 'openapi.json-schema-dialect',
    info: 'openapi.info',
    contact: 'info.contact',
    license: 'info.license',
    externalDocs: 'openapi.external-docs',
    tags: 'openapi.tags',
    servers: 'openapi.servers',
    server: 'link.server',
    variables: 'server.variables',
    security: 'openapi.security',
    components: 'openapi.components',
    paths: 'openapi.paths',
    webhooks: 'openapi.webhooks',
    pathItems: 'components.path-items',
    additionalOperations: 'path-item.additional-operations',
    parameters: 'operation.parameters',
    requestBody: 'operation.request-body',
    requestBodies: 'components.request-bodies',
    responses: 'operation.responses',
    callbacks: 'operation.callbacks',
    mediaTypes: 'components.media-types',
    encoding: 'media-type.encoding',
    prefixEncoding: 'media-type.prefix-encoding',
    itemEncoding: 'media-type.item-encoding',
    examples: 'media-type.examples',
    headers: 'response.headers',
    links: 'response.links',
    schemas: 'components.schemas',
    securitySchemes: 'components.security-schemes',
    flows: 'security-scheme.flows',
  } satisfies Record<string, ConstructId>),
);

/** The construct at the end of these keys. */
export function constructAt(keys: string[]): ConstructId {
  return keys.flatMap((key) => BY_FIELD.get(key) ?? []).at(-1) ?? 'openapi.extensions';
}
