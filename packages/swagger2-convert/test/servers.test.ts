import { expect, test } from 'vitest';
import { convert } from '../src/index.ts';
import { convertedOperation, swagger } from './documents.ts';

test.each([
  [
    { host: 'a.test', basePath: '/v1', schemes: ['ws', 'http', 'https'] },
    ['https://a.test/v1', 'http://a.test/v1', 'ws://a.test/v1'],
  ],
  [{ host: 'a.test:8443', basePath: '/', schemes: ['https'] }, ['https://a.test:8443']],
  [{ host: 'a.test', basePath: '/v1/' }, ['//a.test/v1']],
  [{ basePath: '/v1', schemes: ['https'] }, ['/v1']],
  [{ basePath: '//b.test' }, ['/b.test']],
  [{}, ['/']],
  [{ host: 'https://a.test/', basePath: 'v1' }, ['https://a.test/v1']],
])('%j gives the servers %j', (fields, urls) => {
  expect(convert(swagger(fields)).document.servers.map(({ url }) => url)).toEqual(urls);
});

test('an operation has servers only if its schemes differ', () => {
  const root = { host: 'a.test', schemes: ['http', 'https'] };
  expect(convertedOperation({ schemes: ['https'] }, root).servers).toEqual([{ url: 'https://a.test' }]);
  expect(convertedOperation({ schemes: ['https', 'http'] }, root)).not.toHaveProperty('servers');
});

test('x-ms-parameterized-host becomes variables, with a note for one that has no default', () => {
  const { document, notes } = convert(
    swagger({
      schemes: ['https'],
      parameters: { Region: { name: 'region', in: 'path', required: true, type: 'string', enum: ['eu', 'us'] } },
      'x-ms-parameterized-host': {
        hostTemplate: '{account}.{region}.a.test',
        parameters: [{ name: 'account', in: 'path', type: 'string' }, { $ref: '#/parameters/Region' }],
      },
    }),
  );
  const variables = { account: { default: '' }, region: { default: 'eu', enum: ['eu', 'us'] } };
  expect(document.servers).toEqual([{ url: 'https://{account}.{region}.a.test', variables }]);
  expect(notes).toMatchObject([{ support: 'partial', pointer: '/x-ms-parameterized-host/parameters/0' }]);
});
