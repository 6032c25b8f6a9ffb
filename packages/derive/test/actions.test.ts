import { describe, expect, it } from 'vitest';
import { body, DONE, deriveDocument, deriveOperation, parameter, pathsOf, STRING } from './documents.ts';

describe('operations', () => {
  it('has every method, additional ones in their own case', async () => {
    const pathItem = { query: {}, trace: {}, additionalOperations: { Purge: {}, 'no good': {} } };
    const { manifest, skipped } = await deriveDocument({ openapi: '3.2.0', paths: { '/p': pathItem } });
    expect(manifest.actions.map(({ method, effect }) => `${method} ${effect}`)).toEqual([
      'QUERY read',
      'TRACE read',
      'Purge write',
    ]);
    expect(skipped).toMatchObject([{ method: 'no good', path: '/p', reason: '"no good" cannot be an HTTP method' }]);
  });

  it('reads x-ms-paths', async () => {
    const { manifest } = await deriveDocument({ 'x-ms-paths': { '/p?op=a': { get: { responses: DONE } } } });
    expect(manifest.actions).toMatchObject([{ path: '/p?op=a' }]);
  });

  it('sets okFlag where ok is a required boolean, and everywhere once most have it', async () => {
    const replying = (schema) => ({
      responses: { 200: { description: '', content: { 'application/json': { schema } } } },
    });
    const ok = replying({ required: ['ok'], properties: { ok: { type: 'boolean' } } });
    const optional = replying({ properties: { ok: { type: 'boolean' } } });
    const flags = async (...operations) =>
      (await deriveDocument({ paths: pathsOf(operations) })).manifest.actions.map(({ okFlag }) => okFlag);
    expect(await flags(ok, optional)).toEqual([true, undefined]);
    expect(await flags(ok, ok, optional)).toEqual([true, true, true]);
  });

  it('lists webhooks and callbacks with their payloads', async () => {
    const pathItem = { post: body('application/json', { schema: STRING }) };
    const callbacks = { onDone: { '{$request.body#/url}': { $ref: '#/components/pathItems/Event' } } };
    const fields = { webhooks: { newPet: pathItem }, components: { pathItems: { Event: pathItem } } };
    const { manifest, totalOperations } = await deriveOperation({ operationId: 'watch', callbacks }, fields);
    const payload = { method: 'POST', body: pathItem.post.requestBody };
    expect(manifest.webhooks).toEqual([
      { name: 'new_pet', key: 'newPet', ...payload },
      { name: 'watch_on_done', key: '{$request.body#/url}', callbackOf: 'watch', ...payload },
    ]);
    expect(totalOperations).toBe(1);
  });
});

describe('request examples', () => {
  const JSON_TYPE = 'application/json';
  it.each([
    [JSON_TYPE, { example: false }, [false]],
    [JSON_TYPE, { examples: { a: { value: 1 }, b: { $ref: '#/components/examples/Two' } } }, [1, 2]],
    [JSON_TYPE, { examples: { a: { dataValue: 1, serializedValue: '2' } } }, [1]],
    [JSON_TYPE, { examples: { a: { serializedValue: '{"a":1}' }, b: { serializedValue: '{' } } }, [{ a: 1 }]],
    [JSON_TYPE, { schema: { $ref: '#/components/schemas/Count' } }, [3, 4]],
    [JSON_TYPE, { schema: { example: 1 }, example: 2 }, [2]],
    ['application/jsonl', { examples: { a: { serializedValue: '1\n2\n' } } }, [[1, 2]]],
    ['application/x-www-form-urlencoded', { example: 'a=b+c&d=1&d=2' }, [{ a: 'b c', d: ['1', '2'] }]],
    ['image/png', { example: '(bytes)' }, []],
  ])('of %s %j', async (type, media, values) => {
    const components = { examples: { Two: { value: 2 } }, schemas: { Count: { examples: [3, 4] } } };
    const { examples } = await deriveOperation(body(type, media), { openapi: '3.2.0', components });
    expect(examples.map(({ input }) => input.body)).toEqual(values);
  });

  it('of a parameter give only that parameter, once however often it is shared', async () => {
    const shared = { parameters: [{ $ref: '#/components/parameters/A' }] };
    const components = { parameters: { A: parameter('query', 'a', { example: 'x' }) } };
    const { examples } = await deriveDocument({ paths: pathsOf([shared, shared]), components });
    expect(examples).toEqual([
      { action: 'get_p0', name: 'query a', input: { query: { a: 'x' } }, pointer: '/components/parameters/A/example' },
    ]);
  });
});
