import { testAction } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { guessPagination } from '../src/index.ts';

const text = { type: 'string' };
const integer = { type: 'integer' };
const flag = { type: 'boolean' };
const list = { type: 'array', items: { $ref: '#/$defs/Pet' } };
const object = (properties) => ({ type: 'object', properties });
const query = (name) => ({ in: 'query', name });

const definitions = {
  Pet: object({ id: text }),
  Collection: object({ '@odata.nextLink': { type: ['string', 'null'] } }),
  Loop: { allOf: [{ $ref: '#/$defs/Loop' }], properties: { data: { $ref: '#/$defs/Loop' } } },
};

function detect(parameters, schema, { operation = {}, ...fields } = {}) {
  const action = testAction({
    parameters: Object.entries(parameters).map(([name, schema]) => ({ ...query(name), schema })),
    responses: { 200: { content: { 'application/json': { schema } } } },
    ...fields,
  });
  return guessPagination(action, definitions, operation);
}

test.each([
  [
    'Stripe',
    { starting_after: text, ending_before: text },
    object({ data: list, has_more: flag, url: text }),
    {
      style: 'last-item',
      items: ['data'],
      parameter: query('starting_after'),
      backParameter: query('ending_before'),
      hasMore: ['has_more'],
    },
  ],
  [
    "Stripe's search",
    { page: text },
    object({ data: list, next_page: text }),
    { style: 'cursor', items: ['data'], parameter: query('page'), next: ['next_page'] },
  ],
  [
    'Slack',
    { cursor: text },
    object({
      times: { type: 'array', items: integer },
      messages: list,
      response_metadata: object({ next_cursor: text }),
    }),
    { style: 'cursor', items: ['messages'], parameter: query('cursor'), next: ['response_metadata', 'next_cursor'] },
  ],
  [
    'Slack, where it describes no reply',
    { cursor: text },
    object({ ok: flag }),
    { style: 'cursor', parameter: query('cursor') },
  ],
  [
    'Google',
    { pageToken: text },
    object({ unreachable: list, files: list, nextPageToken: text }),
    { style: 'cursor', items: ['files'], parameter: query('pageToken'), next: ['nextPageToken'] },
  ],
  [
    'Kubernetes',
    { continue: text },
    object({ items: list, metadata: object({ continue: text }) }),
    { style: 'cursor', items: ['items'], parameter: query('continue'), next: ['metadata', 'continue'] },
  ],
  [
    'Twilio',
    { Page: integer, PageToken: text },
    object({ calls: list, next_page_uri: text }),
    { style: 'next-url', items: ['calls'], next: ['next_page_uri'] },
  ],
  [
    'Microsoft Graph',
    { $skip: integer },
    { allOf: [{ $ref: '#/$defs/Collection' }, object({ value: list })] },
    { style: 'next-url', items: ['value'], next: ['@odata.nextLink'] },
  ],
  [
    'Gitea',
    { page: { ...integer, description: 'page number (1-based)' }, limit: integer },
    list,
    { style: 'page', items: [], parameter: query('page'), first: 1 },
  ],
  [
    'SCIM',
    { startIndex: { ...integer, default: 1 } },
    object({ schemas: list, Resources: list, totalResults: integer }),
    { style: 'offset', items: ['Resources'], parameter: query('startIndex'), total: ['totalResults'], first: 1 },
  ],
  [
    'an API with two like lists',
    { page: integer },
    object({ parents: list, files: list }),
    { style: 'page', parameter: query('page') },
  ],
])('finds how %s pages', (_, parameters, schema, expected) => {
  expect(detect(parameters, schema)).toEqual(expected);
});

test('a declared Link header outranks counting', () => {
  const operation = { responses: { 200: { headers: { Link: {} } } } };
  expect(detect({ page: integer }, list, { operation })).toMatchObject({ style: 'link', items: [] });
  expect(detect({}, object({ id: text, labels: list }), { operation })).toBeUndefined();
});

test('a cursor in the body outranks its namesake in the query', () => {
  const body = { content: { 'application/json': { schema: object({ NextToken: text }) } } };
  const found = detect({ NextToken: text }, object({ Items: list, NextToken: text }), { method: 'POST', body });
  expect(found.parameter).toEqual({ in: 'body', name: 'NextToken' });
});

describe('finds no paging in', () => {
  test.each([
    ['a plain list', { limit: integer }, list],
    ['a filter by time', { after: { ...text, format: 'date-time' }, start: text, limit: integer }, list],
    ['a single record', { page: integer }, object({ id: text, name: text })],
    ['a cyclic schema', {}, { $ref: '#/$defs/Loop' }],
    ['a deletion', { continue: text }, list, { method: 'DELETE' }],
  ])('%s', (_, parameters, schema, fields) => {
    expect(detect(parameters, schema, fields)).toBeUndefined();
  });
});
