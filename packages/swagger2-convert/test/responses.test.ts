import { expect, test } from 'vitest';
import { convert } from '../src/index.ts';
import { convertedOperation } from './documents.ts';

const schema = { type: 'string' };
const description = 'Done';
const responseOf = (response, produces) =>
  convertedOperation({ produces, responses: { 200: { description, ...response } } }).responses[200];

test('each media type gets the schema and its own example', () => {
  const examples = { 'text/plain': 'a', 'text/html': '<b>' };
  expect(responseOf({ schema, examples }, ['text/plain; charset=utf-8', 'text/csv'])).toEqual({
    description,
    content: { 'text/plain; charset=utf-8': { schema, example: 'a' }, 'text/csv': { schema } },
    'x-examples': { 'text/html': '<b>' },
  });
});

test.each([
  [{ schema }, 'application/json'],
  [{ schema: { type: 'file' } }, '*/*'],
  [{ schema, examples: { 'text/csv': 'a' } }, 'text/csv'],
])('with no produces, %j is %s', (response, type) => {
  expect(Object.keys(responseOf(response).content)).toEqual([type]);
});

test('no schema means no content, and the media types are kept aside', () => {
  expect(convertedOperation({ produces: ['text/csv'], consumes: ['text/plain'] })).toEqual({
    responses: { 204: { description } },
    'x-produces': ['text/csv'],
    'x-consumes': ['text/plain'],
  });
});

test('headers get a schema and a style', () => {
  const headers = { Tags: { description, type: 'array', items: schema, collectionFormat: 'pipes' } };
  expect(responseOf({ headers }).headers).toEqual({
    Tags: { description, style: 'simple', 'x-collection-formats': ['pipes'], schema: { type: 'array', items: schema } },
  });
});

test('a shared response is written out only where its media types would be wrong', () => {
  const root = { produces: ['text/plain'], responses: { Text: { description, schema }, Empty: { description } } };
  const responses = { 200: { $ref: '#/responses/Text' }, 404: { $ref: '#/responses/Empty' } };
  expect(convertedOperation({ responses }, root).responses[200]).toEqual({ $ref: '#/components/responses/Text' });
  expect(convertedOperation({ responses, produces: ['text/csv'] }, root).responses).toEqual({
    200: { description, content: { 'text/csv': { schema } } },
    404: { $ref: '#/components/responses/Empty' },
  });
});

test('a status outside HTTP becomes an extension', () => {
  const { responses } = convertedOperation({ responses: { 200: { description }, 999: { description } } });
  expect(responses).toEqual({ 200: { description }, 'x-status-999': { description } });
});

test('content that is written as in OpenAPI 3 keeps its references', () => {
  const operation = ($ref) => {
    const content = { 'application/json': { schema: { $ref } } };
    return { requestBody: { content }, responses: { 200: { description, content } } };
  };
  const paths = { '/pets': { post: operation('#/definitions/Pet') } };
  const { document } = convert({ swagger: '2.0', paths, definitions: { Pet: schema } });
  expect(document.paths['/pets'].post).toEqual(operation('#/components/schemas/Pet'));
});
