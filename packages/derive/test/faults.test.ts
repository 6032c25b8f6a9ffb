import { readFileSync } from 'node:fs';
import schema from '@oas/model/schemas/manifest.schema.json' with { type: 'json' };
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { validatorFiles } from '../scripts/validators.ts';
import { body, DONE, deriveDocument, deriveOperation, parameter, pathsOf, STRING } from './documents.ts';

const GONE = { $ref: '#/components/gone/Gone' };

describe('a fault', () => {
  it.each([
    [{ parameters: [GONE] }, 'a parameter is unknown: $ref target not found'],
    [{ requestBody: GONE }, 'the request body is unknown: $ref target not found'],
    [{ parameters: [parameter('nowhere', 'a', { required: true })] }, 'is in "nowhere", which is no location'],
    [{ parameters: [parameter('query', '\ud800', { required: true })] }, 'cannot be the name of a parameter'],
    [{ parameters: 'a' }, 'a parameter is not an object'],
  ])('%j costs only its operation', async (operation, reason) => {
    const { manifest, skipped, totalOperations, diagnostics } = await deriveDocument({
      paths: pathsOf([operation, {}]),
    });
    expect([manifest.actions.length, totalOperations]).toEqual([1, 2]);
    expect(skipped).toMatchObject([{ method: 'GET', path: '/p0', reason: expect.stringContaining(reason) }]);
    expect(diagnostics).toContainEqual(expect.objectContaining({ severity: 'error', operations: ['GET /p0'] }));
  });

  it('in a path that no URL can hold costs only its operations', async () => {
    const { skipped } = await deriveDocument({ paths: { '/\ud83d': { get: {} }, '/\ud83d\ude00': { get: {} } } });
    expect(skipped).toMatchObject([{ method: 'GET', path: '/\ud83d', reason: 'the path holds half of a character' }]);
  });

  it.each([
    [{ responses: { 200: GONE } }, 'loosened'],
    [body('application/json', { schema: GONE }), 'loosened'],
    [{ parameters: [parameter('nowhere', 'a')] }, 'unsupported'],
  ])('%j is an issue of an action that still works', async (operation, support) => {
    expect((await deriveOperation(operation)).action.issues).toMatchObject([{ support }]);
  });

  it.each([
    ['3.0.4', { responses: { 200: {} } }, '/responses/200/description', '"description" is missing'],
    ['3.0.4', { sumary: 'a' }, '/sumary', '"sumary" is not allowed here'],
    [
      '3.0.4',
      { parameters: [parameter('query', 'a', { example: 1, examples: {} })] },
      '/parameters/0',
      'item 0 of "parameters" should not have both example and examples',
    ],
    ['3.1.2', { tags: [1] }, '/tags/0', 'item 0 of "tags" should be of type string, not number'],
    ['3.2.0', { parameters: [parameter('query', 'a', { max: 1 })] }, '/parameters/0/max', '"max" is not allowed here'],
  ])('in %s %j is harmless and told once', async (openapi, operation, place, message) => {
    const { action, diagnostics } = await deriveOperation(operation, { openapi });
    expect(action.issues).toBeUndefined();
    expect(diagnostics).toMatchObject([
      { severity: 'info', message, pointer: `/paths/~1p/post${place}`, operations: ['POST /p'] },
    ]);
  });

  it('in a component names the operations that reach it', async () => {
    const replying = { responses: { 200: { $ref: '#/components/responses/Reply' } } };
    const Reply = { content: { 'application/json': { schema: { $ref: '#/components/schemas/Bad' } } } };
    const components = { responses: { Reply }, schemas: { Bad: { items: GONE } } };
    const { diagnostics } = await deriveDocument({ paths: pathsOf([replying, {}, replying]), components });
    expect(diagnostics.map(({ operations }) => operations)).toEqual(Array(2).fill(['GET /p0', 'GET /p2']));
  });

  it('in most operations is a warning', async () => {
    const { diagnostics } = await deriveDocument({
      paths: pathsOf([{ requestBody: GONE }, { requestBody: GONE }, {}]),
    });
    expect(diagnostics[0]).toMatchObject({ severity: 'warning', message: expect.stringContaining('only 1 of 3') });
  });
});

describe('any document', () => {
  const media = {
    schema: { properties: { a: {} } },
    examples: { a: { value: 1 } },
    encoding: { a: { contentType: 'image/png', headers: { A: { schema: STRING } } } },
  };
  const operation = {
    operationId: 'a',
    tags: ['a'],
    servers: [{ url: 'https://{a}.test', variables: { a: { default: 'a', enum: ['a'] } } }],
    security: [{ a: ['read'] }],
    parameters: [
      { $ref: '#/components/parameters/A' },
      { name: 'b', in: 'querystring', content: { 'application/json': media } },
    ],
    callbacks: { a: { '{$url}': { post: body('text/plain', media) } } },
    responses: { ...DONE, 200: { content: { 'application/json': media } } },
    ...body('multipart/form-data', media),
  };
  const sound = JSON.stringify({
    info: { title: 'A', version: '1' },
    paths: { '/{a}': { post: operation, additionalOperations: { COPY: operation } } },
    webhooks: { a: { post: operation } },
    components: {
      parameters: { A: parameter('path', 'a', { style: 'label', required: true }) },
      securitySchemes: {
        a: { type: 'oauth2', flows: { password: { tokenUrl: '/t' } } },
        b: { type: 'apiKey', in: 'query', name: 'b' },
      },
    },
  });
  const slots = (value) =>
    typeof value === 'object' && value ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]) : [];
  const mutation = fc.tuple(
    fc.nat(),
    fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(GONE, { $ref: '#' }, { $ref: '#/paths' }, { $ref: '#/info/title' }),
    ),
    fc.constantFrom(undefined, undefined, '__proto__', 'constructor', '$ref', '', '{'),
  );

  it('gives a valid manifest, the same each time, and is left as it was', async () => {
    const isValid = new Ajv2020({ strict: false, validateSchema: false }).compile(schema);
    const versions = fc.constantFrom('3.0.4', '3.1.2', '3.2.0');
    const property = fc.asyncProperty(versions, fc.array(mutation, { maxLength: 5 }), async (openapi, mutations) => {
      const document = JSON.parse(sound);
      for (const [position, replacement, newKey] of mutations) {
        const all = slots(document);
        const [holder, key] = all[position % all.length];
        const renames = newKey !== undefined && !Array.isArray(holder);
        const value = structuredClone(renames ? holder[key] : replacement);
        Object.defineProperty(holder, renames ? newKey : key, {
          value,
          enumerable: true,
          writable: true,
          configurable: true,
        });
      }
      const before = JSON.stringify(document);
      const derived = await deriveDocument({ ...document, openapi });
      expect(isValid(JSON.parse(JSON.stringify(derived.manifest))) || isValid.errors).toBe(true);
      expect(derived.manifest.actions.length + derived.skipped.length).toBe(derived.totalOperations);
      expect(JSON.stringify(await deriveDocument({ ...document, openapi }))).toBe(JSON.stringify(derived));
      expect(JSON.stringify(document)).toBe(before);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

it('has validators that are up to date with `npm run generate`', () => {
  for (const [file, text] of validatorFiles()) expect(readFileSync(file, 'utf8') === text, file.pathname).toBe(true);
});
