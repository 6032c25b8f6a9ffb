import { testManifest } from '@oas/testkit';
import { describe, expect, test } from 'vitest';
import { createConnector, findAction } from '../src/index.ts';
import { jsonOf, named } from './setup.ts';

const manifest = testManifest(
  [
    {
      name: 'put_pet',
      operationId: 'pets/put',
      method: 'PUT',
      path: '/pets/{id}',
      parameters: [
        { name: 'id', in: 'path', required: true, schema: { type: 'string' } },
        { name: 'n', in: 'query', schema: { type: 'integer' } },
      ],
      body: { required: true, content: { ...jsonOf(named).content, 'image/png': { schema: { format: 'binary' } } } },
    },
    { name: 'twin_a', operationId: 'twin' },
    { name: 'twin_b', operationId: 'twin', path: '/q' },
  ],
  {
    webhooks: [
      {
        name: 'pet_born',
        key: 'petBorn',
        method: 'POST',
        body: { required: true, ...jsonOf({ properties: { id: { readOnly: true } }, required: ['id'] }) },
      },
    ],
  },
);
const connector = createConnector(manifest, { env: {} });

describe('findAction', () => {
  test.each(['put_pet', 'pets/put', 'PUT /pets/{id}', 'put  /pets/{id}', 'putPet'])('finds %s', (name) => {
    expect(findAction(manifest, name).name).toBe('put_pet');
  });

  test.each([
    ['put_pte', 'unknown_action', 'did you mean put_pet?'],
    ['constructor', 'unknown_action', undefined],
    ['twin', 'ambiguous_action', 'use one of twin_a, twin_b'],
  ])('explains %s', async (name, code, hint) => {
    await expect(connector.call(name)).rejects.toMatchObject({ code, hint });
  });
});

test.each([
  [{ body: { name: 'a' } }, []],
  [{ query: { n: 1 } }, []],
  [{ body: {} }, ['body/name']],
  [{ query: { n: 'x' } }, ['query/n']],
  [{ path: { id: '..' } }, ['path/id']],
])('checkExample judges only the parts of %j', (input, places) => {
  const errors = connector.checkExample({ action: 'put_pet', name: 'e', input });
  expect(errors.map((error) => error.in + error.path)).toEqual(places);
});

test('validateWebhook judges a payload as the API writes it, also for a client that does not validate', () => {
  const { validateWebhook } = createConnector(manifest, { validate: 'off' });
  expect(validateWebhook('pet_born', { id: 1 })).toEqual([]);
  expect(validateWebhook('petBorn', {})).toMatchObject([{ in: 'body', path: '/id' }]);
  expect(validateWebhook('petBorn', undefined)).toMatchObject([{ message: 'is required' }]);
  expect(() => validateWebhook('pet_bron', {})).toThrow(expect.objectContaining({ hint: 'did you mean pet_born?' }));
});

test('a dry run shows the request, with bytes in base64, or says why there is none', async () => {
  const { dryRun } = createConnector(manifest, { baseUrl: 'https://a.test' });
  const input = { path: { id: 'a b' }, body: new Blob([Uint8Array.of(255)]) };
  expect(await dryRun('put_pet', input, { contentType: 'image/png' })).toMatchObject({
    method: 'PUT',
    url: 'https://a.test/pets/a%20b',
    headers: { 'content-type': 'image/png', 'content-length': '1' },
    body: '/w==',
    body_encoding: 'base64',
  });
  expect(await dryRun('put_pet')).toMatchObject({ outcome: 'validation_error' });
});

test('a manifest of a later format is refused', () => {
  expect(() => createConnector({ ...manifest, format_version: 2 } as never)).toThrow(/format version 2/);
});
