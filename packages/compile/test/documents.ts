const ref = ($ref) => ({ $ref });
const info = { title: 'Demo', version: '1' };

const pet = (prefix) => ({
  type: 'object',
  required: ['kind'],
  properties: {
    kind: { type: 'string', enum: ['Cat'], pattern: '^C', default: 'Cat' },
    age: { type: 'integer', minimum: 0, readOnly: true, xml: { attribute: true } },
    friends: { type: 'array', items: ref(`${prefix}/Pet`) },
    owner: ref('parts.json#/Owner'),
  },
});

const swagger = {
  swagger: '2.0',
  info,
  host: 'example.com',
  basePath: '/v1',
  schemes: ['https'],
  consumes: ['application/json'],
  securityDefinitions: { auth: { type: 'oauth2', flow: 'application', tokenUrl: 'https://example.com', scopes: {} } },
  security: [{ auth: [] }],
  paths: {
    '/pets/{id}': {
      parameters: [{ name: 'id', in: 'path', required: true, type: 'string' }],
      get: {
        operationId: 'getPet',
        parameters: [ref('#/parameters/tags')],
        responses: {
          200: { description: '', schema: ref('#/definitions/Pet'), headers: { Rate: { type: 'integer' } } },
        },
      },
      put: { parameters: [{ name: 'pet', in: 'body', schema: ref('#/definitions/Cat') }], responses: {} },
      post: { consumes: ['multipart/form-data'], parameters: [{ name: 'photo', in: 'formData', type: 'file' }] },
    },
    '/ping': ref('parts.json#/ping'),
  },
  parameters: {
    tags: { name: 'tags', in: 'query', type: 'array', collectionFormat: 'tsv', items: { type: 'string' } },
  },
  definitions: { Pet: { ...pet('#/definitions'), discriminator: 'kind' }, Cat: { allOf: [ref('#/definitions/Pet')] } },
};

const content = { 'application/json': { schema: ref('#/components/schemas/Any'), examples: { a: { value: {} } } } };

const openapi = (version) => ({
  openapi: version,
  info,
  servers: [{ url: 'https://{region}.example.com', variables: { region: { default: 'eu', enum: ['eu'] } } }],
  security: [{ key: [] }],
  paths: {
    '/pets/{id}': {
      parameters: [
        { name: 'id', in: 'path', required: true, style: 'label', schema: { type: 'string' }, example: 'a' },
      ],
      put: {
        operationId: 'putPet',
        tags: ['pets'],
        parameters: [{ name: 'filter', in: 'query', content }],
        requestBody: {
          content: { ...content, 'multipart/form-data': { encoding: { a: { contentType: 'text/plain' } } } },
        },
        responses: { '2XX': ref('#/components/responses/Done') },
        callbacks: { done: { '{$request.body#/url}': ref('#/paths/~1pets~1{id}') } },
      },
    },
    '/ping': { $ref: 'parts.json#/ping', parameters: [] },
  },
  webhooks: { born: { post: { requestBody: { content } } } },
  components: {
    securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'Key' } },
    responses: { Done: { description: '', content } },
    schemas: {
      Pet: pet('#/components/schemas'),
      Any: {
        oneOf: [ref('#/components/schemas/Pet'), ref('#/components/schemas/List')],
        discriminator: { propertyName: 'kind', mapping: { Cat: 'Pet', Owner: 'parts.json#/Owner' } },
      },
      List: { $id: 'urn:list', items: { $dynamicRef: '#item' }, $defs: { item: { $dynamicAnchor: 'item' } } },
    },
  },
});

/** One document of each version, with most kinds of object in it. */
export const DOCUMENTS = [swagger, ...['3.0.3', '3.1.0', '3.2.0'].map(openapi)];

/** The file that they all refer to as parts.json. */
export const PARTS = {
  Owner: { type: 'object', properties: { boss: ref('#/Owner') } },
  ping: { parameters: [], get: { responses: { 204: { description: '' } } } },
};
