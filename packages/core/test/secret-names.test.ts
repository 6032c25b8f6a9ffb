import { expect, test } from 'vitest';
import { isSecretName, secretsInHeaders } from '../src/index.ts';

test.each([
  'Authorization',
  'X-Functions-Key',
  'Ocp-Apim-Subscription-Key',
  'PRIVATE-TOKEN',
  'X-Auth',
  'apikey',
  'client_secret',
  'passwd',
  'X-Pass',
  'Authentication',
  'X-Primary-Key',
])('%s is named for a secret', (name) => expect(isSecretName(name)).toBe(true));

test.each([
  'Idempotency-Key',
  'x-ms-documentdb-partitionkey',
  'nextPageToken',
  'token_type',
  'password_policy',
  'X-Max-Tokens',
  'X-Team',
  'author',
  'X-Cache-Bypass',
])('%s is not', (name) => expect(isSecretName(name)).toBe(false));

test('the secrets of headers are their values, without the name of a scheme or a short cookie', () => {
  const headers = { Authorization: 'Bearer abc', Cookie: 'lang=en; sid=0123456789', AppId: 'ann', 'X-Team': 'blue' };
  expect(secretsInHeaders(headers, new Set(['appid']))).toEqual(['abc', '0123456789', 'ann']);
});
