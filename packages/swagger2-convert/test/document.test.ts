import { describe, expect, test } from 'vitest';
import { convert } from '../src/index.ts';
import { convertedOperation, expectValid, responses, swagger, withOperation } from './documents.ts';

const string = { type: 'string' };
const query = { name: 'q', in: 'query', ...string };

describe('references', () => {
  const definitions = {
    'List«a/b»': string,
    '100%': string,
    Pet: { properties: { 'full name': string } },
    Maybe: { 'x-nullable': true, allOf: [string] },
  };
  const root = { definitions, responses: { Gone: { description: 'Gone', schema: string } }, 'x-more': { Id: string } };

  test.each([
    ['#/definitions/List%C2%ABa~1b%C2%BB', '#/components/schemas/List_a_b_'],
    ['#/definitions/100%', '#/components/schemas/100_'],
    ['#/definitions/Pet/properties/full name', '#/components/schemas/Pet/properties/full%20name'],
    ['#/definitions/Maybe/allOf/0', '#/components/schemas/Maybe_2'],
    ['#/responses/Gone/schema', '#/components/schemas/Gone'],
    ['#/x-more/Id', '#/components/schemas/Id'],
    ['Pet', '#/components/schemas/Pet'],
  ])('%s becomes %s', async ($ref, expected) => {
    const { document } = convert(withOperation({ parameters: [{ name: 'b', in: 'body', schema: { $ref } }] }, root));
    expect(document.paths['/p'].post.requestBody.content['application/json'].schema).toEqual({ $ref: expected });
    await expectValid(document);
  });

  test('one that dangles, loops or leaves the document is left as written', () => {
    const parameters = ['#/parameters/Nope', '#/parameters/Loop', 'other.json#/q'].map(($ref) => ({ $ref }));
    const operation = convertedOperation({ parameters }, { parameters: { Loop: { $ref: '#/parameters/Loop' } } });
    expect(operation.parameters).toEqual(parameters);
  });

  test('a parameter of another operation is copied', () => {
    const paths = {
      '/a': { get: { responses, parameters: [{ name: 'b', in: 'body', schema: {} }, query] } },
      '/b': { get: { responses, parameters: [{ $ref: '#/paths/~1a/get/parameters/1' }] } },
    };
    const { parameters } = convert(swagger({ paths })).document.paths['/b'].get;
    expect(parameters).toEqual([{ name: 'q', in: 'query', schema: string }]);
  });

  test('a path item is merged with what it references, unless it is a plain alias', () => {
    const paths = { '/a': { $ref: '#/x-item', put: { responses } }, '/b': { $ref: '#/paths/~1a' } };
    expect(convert(swagger({ paths, 'x-item': { get: { responses } } })).document.paths).toEqual({
      '/a': { get: { responses }, put: { responses } },
      '/b': { $ref: '#/paths/~1a' },
    });
  });
});

test('x-ms-paths join the paths', () => {
  const item = { get: { responses } };
  const { document } = convert(withOperation({}, { 'x-ms-paths': { '/p?op=list': item, '/p': item } }));
  expect(Object.keys(document.paths)).toEqual(['/p', '/p?op=list', '/p#x-ms-paths']);
});

describe('security', () => {
  const authorizationUrl = 'https://a.test/authorize';
  const tokenUrl = 'https://a.test/token';
  const scopes = { read: 'Read' };
  const oauth = (flow, name, urls) => [
    { type: 'oauth2', flow, ...urls, scopes },
    { type: 'oauth2', flows: { [name]: { ...urls, scopes } } },
  ];

  test.each([
    [
      { type: 'basic', description: 'Staff' },
      { type: 'http', scheme: 'basic', description: 'Staff' },
    ],
    [
      { type: 'apiKey', in: 'query', name: 'key' },
      { type: 'apiKey', in: 'query', name: 'key' },
    ],
    oauth('implicit', 'implicit', { authorizationUrl }),
    oauth('password', 'password', { tokenUrl }),
    oauth('application', 'clientCredentials', { tokenUrl }),
    oauth('accessCode', 'authorizationCode', { authorizationUrl, tokenUrl }),
  ])('%j', (scheme, expected) => {
    const security = [{ 'my auth': [] }, {}];
    const { document } = convert(withOperation({ security }, { securityDefinitions: { 'my auth': scheme }, security }));
    expect(document.components.securitySchemes).toEqual({ my_auth: expected });
    expect(document.security).toEqual([{ my_auth: [] }, {}]);
    expect(document.paths['/p'].post.security).toEqual(document.security);
  });
});

test.each([
  ['/paths/~1p/post/parameters/0/schema/type', '/paths/~1p/post/parameters/1/type'],
  ['/paths/~1p/post/requestBody/content/application~1json/schema', '/paths/~1p/post/parameters/0/schema'],
  ['/paths/~1p/post/responses/204/description', '/paths/~1p/post/responses/204/description'],
  ['/paths/~1p/post/missing/key', '/paths/~1p/post'],
  ['/components/schemas/a_b/properties/id/type', '/definitions/a b/properties/id/type'],
  ['/servers/0/url', '/host'],
  ['/info/title', '/info/title'],
])('%s came from %s', (pointer, expected) => {
  const parameters = [{ name: 'b', in: 'body', schema: {} }, query];
  const root = { host: 'a.test', definitions: { 'a b': { properties: { id: string } } } };
  for (const trace of [true, false]) {
    expect(convert(withOperation({ parameters }, root), { trace }).sourcePointer(pointer)).toBe(expected);
  }
});

test('text in place of a document, and an unknown target, are refused', () => {
  expect(() => convert('{}')).toThrow('parsed Swagger 2.0 document');
  expect(() => convert(swagger(), { target: 3.1 })).toThrow("the string '3.0' or '3.1'");
});

test.each([
  [{ openapi: '3.0.3', paths: {} }, 'is OpenAPI 3'],
  [{ openapi: '3.0.3', swagger: '2.0' }, 'is OpenAPI 3'],
  [{ swagger: '1.2' }, 'swagger: 1.2'],
  [{ swaggerVersion: '1.2' }, 'has no version'],
  [{ swagger: ['2.0'] }, 'has no version'],
  [{ paths: {} }, 'has no version'],
])('%j is not converted', (document, reason) => {
  expect(() => convert(document)).toThrow(reason);
});

test('an unquoted version is Swagger 2.0', () => {
  expect(convert({ swagger: 2, paths: {} }).document.openapi).toBe('3.0.3');
});
