import { describe, expect, test } from 'vitest';
import { BUNDLE_LIMITS, bundle, whyUnresolved } from '../src/index.ts';
import { bundleFiles, ref, schemaRef, withOperation, withSchemas } from './files.ts';

describe('one file', () => {
  test('is its own bundle, cycles and all', async () => {
    const root = withSchemas({ Node: { properties: { next: schemaRef('Node') } }, 'a b': {}, B: schemaRef('a%20b') });
    const { document, unresolved } = await bundleFiles(root);
    expect(document).toBe(root);
    expect(unresolved.size).toBe(0);
  });

  test.each(['example', 'examples', 'default', 'const', 'x-note', 'unknown'])('%s holds data', async (keyword) => {
    const { reads } = await bundleFiles(withSchemas({ A: { [keyword]: ref('a.json'), enum: [ref('b.json')] } }));
    expect(reads).toEqual([]);
  });

  test.each(['$ref', 'example', 'x-id', 'enum', '__proto__', 'constructor'])('a property may be %s', async (name) => {
    const root = withSchemas({ A: { properties: Object.fromEntries([[name, ref('B.json')]]) } });
    const { document } = await bundleFiles(root, { 'B.json': { type: 'string' } });
    expect(Object.entries(document.components.schemas.A.properties)).toEqual([[name, schemaRef('B')]]);
  });

  test('an extension is searched once a reference leads into it', async () => {
    const root = { ...withSchemas({ A: ref('#/x-shared/a') }), 'x-shared': { a: { items: ref('B.json') } } };
    const { document } = await bundleFiles(root, { 'B.json': {} });
    expect(document['x-shared'].a.items).toEqual(schemaRef('B'));
  });

  test.each(['#components/schemas/Pet', 'Pet'])('%s has one sensible reading', async (written) => {
    const { document, diagnostics } = await bundleFiles(withSchemas({ Pet: {}, A: { items: ref(written) } }));
    expect(document.components.schemas.A.items).toEqual(schemaRef('Pet'));
    expect(diagnostics).toMatchObject([{ support: 'repaired', pointer: '/components/schemas/A/items/$ref' }]);
  });
});

describe('other files', () => {
  test('become components, once each, with cycles kept', async () => {
    const { document, reads, originOf } = await bundleFiles(withSchemas({ A: { items: ref('m/Pet.json') } }), {
      'm/Pet.json': { properties: { owner: ref('people.json#/Owner'), self: ref('#') } },
      'm/people.json': { Owner: { anyOf: [ref('./Pet.json'), ref('../openapi.json#/components/schemas/A')] } },
    });
    expect(document.components.schemas).toEqual({
      A: { items: schemaRef('Pet') },
      Pet: { properties: { owner: schemaRef('Owner'), self: schemaRef('Pet') } },
      Owner: { anyOf: [schemaRef('Pet'), schemaRef('A')] },
    });
    expect(reads).toEqual(['m/Pet.json', 'm/people.json']);
    expect(originOf('/components/schemas/Owner/anyOf/1')).toEqual({
      url: 'file:///api/m/people.json',
      pointer: '/Owner/anyOf/1',
    });
  });

  test('a component that only refers to a file keeps its name, even through an index', async () => {
    const root = {
      ...withOperation({ parameters: [{ schema: ref('pet.json') }, { schema: ref('index.json#/Animal') }] }),
      components: { schemas: ref('index.json') },
    };
    const { document } = await bundleFiles(root, {
      'index.json': { Animal: ref('pet.json') },
      'pet.json': { type: 'object' },
    });
    expect(document.components.schemas).toEqual({ Animal: { type: 'object' } });
    expect(document.paths['/p'].get.parameters).toEqual(Array(2).fill({ schema: schemaRef('Animal') }));
  });

  test('names are valid, and a clash is settled by the file', async () => {
    const files = { 'v1/Pet.json': {}, 'b.json': { definitions: { Pet: {} } }, 'mon café/index.json': {} };
    const anyOf = ['v1/Pet.json', 'b.json#/definitions/Pet', 'mon café/index.json'].map(ref);
    const { document } = await bundleFiles(withSchemas({ Pet: { anyOf } }), files);
    expect(Object.keys(document.components.schemas)).toEqual(['Pet', 'v1_Pet', 'b_Pet', 'mon_cafe']);
  });

  test('a schema that is renamed in a clash keeps its name for a discriminator', async () => {
    const files = { 'b.json': { definitions: { Cat: {} } } };
    const Pet = { oneOf: [ref('b.json#/definitions/Cat')], discriminator: { propertyName: 'kind' } };
    const { document } = await bundleFiles(withSchemas({ Cat: {}, Pet }), files);
    expect(document.components.schemas.b_Cat).toEqual({ 'x-discriminator-value': 'Cat' });
  });

  test('Swagger 2.0 uses its own sections, and copies in what has none', async () => {
    const get = { parameters: [ref('c.json#/limit')], responses: { 200: ref('c.json#/Done') } };
    const { document } = await bundleFiles(
      { swagger: '2.0', paths: { '/p': { get } } },
      {
        'c.json': {
          limit: { name: 'limit' },
          Done: { schema: ref('#/Pet'), headers: { Rate: ref('#/Rate') } },
          Pet: { type: 'object' },
          Rate: { type: 'integer' },
        },
      },
    );
    expect(document).toEqual({
      swagger: '2.0',
      paths: {
        '/p': { get: { parameters: [ref('#/parameters/limit')], responses: { 200: ref('#/responses/Done') } } },
      },
      parameters: { limit: { name: 'limit' } },
      responses: { Done: { schema: ref('#/definitions/Pet'), headers: { Rate: { type: 'integer' } } } },
      definitions: { Pet: { type: 'object' } },
    });
  });

  test('keywords beside a schema reference stay', async () => {
    const { document } = await bundleFiles(withSchemas({ A: { $ref: 'B.json', maxLength: 3 } }), { 'B.json': {} });
    expect(document.components.schemas.A).toEqual({ ...schemaRef('B'), maxLength: 3 });
  });

  test('an operation may be a reference', async () => {
    const { document, diagnostics } = await bundleFiles(withOperation(ref('ops/get.json')), {
      'ops/get.json': { responses: { 200: ref('../Done.json') } },
      'Done.json': { description: 'Done' },
    });
    expect(document.paths['/p'].get).toEqual({ responses: { 200: ref('#/components/responses/Done') } });
    expect(diagnostics).toMatchObject([{ support: 'repaired', severity: 'info' }]);
  });

  test('discriminator mappings are references, unless they name a component', async () => {
    const discriminator = { mapping: { a: 'Cat', b: 'Dog.json', $ref: 'Dog.json' }, defaultMapping: './Any.json' };
    const root = withSchemas({ Pet: { discriminator }, Cat: {} }, '3.2.0');
    const { document } = await bundleFiles(root, { 'Dog.json': {}, 'Any.json': {} });
    expect(document.components.schemas.Pet.discriminator).toEqual({
      mapping: { a: 'Cat', b: '#/components/schemas/Dog', $ref: '#/components/schemas/Dog' },
      defaultMapping: '#/components/schemas/Any',
    });
  });

  test('a schema with a discriminator brings the subtypes of its file, which nothing else refers to', async () => {
    const definitions = {
      Pet: { discriminator: 'kind' },
      Cat: { allOf: [ref('#/definitions/Pet')] },
      Lion: { allOf: [ref('#/definitions/Cat')] },
      Stone: {},
    };
    const root = { swagger: '2.0', definitions: { A: { items: ref('pets.json#/definitions/Pet') } } };
    const { document } = await bundleFiles(root, { 'pets.json': { definitions } });
    expect(Object.keys(document.definitions)).toEqual(['A', 'Pet', 'Cat', 'Lion']);
  });

  test('a security requirement may be a URI in 3.2', async () => {
    const security = [{ 'auth.json#/Key': ['read'], '#/components/securitySchemes/own': [] }];
    const root = { openapi: '3.2.0', security, components: { securitySchemes: { own: { type: 'http' } } } };
    const { document } = await bundleFiles(root, { 'auth.json': { Key: { type: 'apiKey' } } });
    expect(document.security).toEqual([{ Key: ['read'], own: [] }]);
    expect(document.components.securitySchemes.Key).toEqual({ type: 'apiKey' });
  });

  test('an externalValue is read, or noted', async () => {
    const examples = { a: { externalValue: 'a.xml' }, b: { externalValue: 'b.xml' } };
    const { document, diagnostics } = await bundleFiles(
      { openapi: '3.2.0', components: { examples } },
      { 'a.xml': '<a/>' },
    );
    expect(document.components.examples).toEqual({ a: { serializedValue: '<a/>' }, b: examples.b });
    expect(diagnostics).toMatchObject([{ pointer: '/components/examples/b/externalValue' }]);
  });
});

describe('path items', () => {
  test('fields beside the reference join those of its target, and each keeps its own base', async () => {
    const root = { openapi: '3.0.3', paths: { '/p': { $ref: 'items/p.json', parameters: [ref('v.json')] } } };
    const { document, originOf } = await bundleFiles(root, {
      'items/p.json': { $ref: 'more.json', parameters: [ref('v.json')] },
      'items/more.json': { get: {} },
      'v.json': { name: 'near' },
      'items/v.json': { name: 'far' },
    });
    expect(document.paths['/p']).toEqual({
      get: {},
      parameters: [ref('#/components/parameters/v'), ref('#/components/parameters/items_v')],
    });
    expect(document.components.parameters).toEqual({ v: { name: 'near' }, items_v: { name: 'far' } });
    expect(originOf('/paths/~1p/get')).toEqual({ url: 'file:///api/items/more.json', pointer: '/get' });
    expect(originOf('/paths/~1p/parameters/0').url).toBe('file:///api/openapi.json');
    expect(originOf('/paths/~1p/parameters/1')).toEqual({ url: 'file:///api/items/p.json', pointer: '/parameters/0' });
  });

  test('in a conflict the nearer field wins, with a warning', async () => {
    const paths = { '/a': { get: { summary: 'far' } }, '/b': { $ref: '#/paths/~1a', get: { summary: 'near' } } };
    const { document, diagnostics } = await bundleFiles({ openapi: '3.1.0', paths });
    expect(document.paths['/b']).toEqual({ get: { summary: 'near' } });
    expect(diagnostics).toMatchObject([{ severity: 'warning', pointer: '/paths/~1b/get' }]);
  });

  test('a callback may lead back to its own path item', async () => {
    const item = (target) => ({ post: { callbacks: { again: { '{$url}': ref(target) } } } });
    const root = { openapi: '3.0.3', paths: { '/p': ref('p.json') } };
    const { document } = await bundleFiles(root, { 'p.json': item('p.json') });
    expect(document.paths['/p']).toEqual(item('#/paths/~1p'));
  });

  test('a circle is unresolved', async () => {
    const result = await bundleFiles({
      openapi: '3.1.0',
      paths: { '/a': ref('#/paths/~1b'), '/b': ref('#/paths/~1a') },
    });
    expect(whyUnresolved(result, result.document.paths['/a'].$ref)).toContain('circle');
  });
});

describe('a reference that leads nowhere', () => {
  test('gets a suggestion', async () => {
    const result = await bundleFiles(withSchemas({ Pet: {}, A: schemaRef('Pett') }));
    expect(whyUnresolved(result, '#/components/schemas/Pett')).toBe(
      '$ref target not found: #/components/schemas/Pett; did you mean #/components/schemas/Pet?',
    );
    expect(result.dangling).toMatchObject([{ pointer: '/components/schemas/A/$ref' }]);
  });

  test("has the reader's reason", async () => {
    const result = await bundleFiles(withSchemas({ A: ref('gone.json') }));
    expect(result.document.components.schemas.A).toEqual(ref('gone.json'));
    expect(whyUnresolved(result, 'gone.json')).toContain('no such file: gone.json');
  });

  test("in another file never falls on the entry document's namesake", async () => {
    const result = await bundleFiles(withSchemas({ Pet: {}, A: ref('a.json') }), {
      'a.json': { items: schemaRef('Pet') },
    });
    expect(result.document.components.schemas.A.items).toEqual(ref('a.json#/components/schemas/Pet'));
    expect([...result.unresolved.keys()]).toEqual(['a.json#/components/schemas/Pet']);
  });
});

describe('limits', () => {
  test('a cyclic object is refused', async () => {
    const schema = {};
    schema.items = schema;
    await expect(bundleFiles(withSchemas({ schema }))).rejects.toThrow('256 levels of nesting');
  });

  test('too many references are refused', async () => {
    const data = withSchemas({ A: { anyOf: Array(BUNDLE_LIMITS.references + 1).fill(schemaRef('A')) } });
    await expect(bundle({ url: 'file:///a.json', data })).rejects.toThrow('2,000,000 references');
  });

  test('copies that multiply are refused', async () => {
    const paths = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`/${index}`, ref('p.json')]));
    const bundling = bundleFiles({ openapi: '3.1.0', paths }, { 'p.json': { description: 'x'.repeat(1e6) } });
    await expect(bundling).rejects.toMatchObject({ code: 'limit_exceeded' });
  });

  test('copies that double at each step are refused', async () => {
    const step = (n) => ({ properties: ref(`${n + 1}.json`) });
    const files = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`${n}.json`, { a: step(n), b: step(n) }]));
    await expect(bundleFiles(withSchemas({ A: step(-1) }), files)).rejects.toThrow('repeated copies');
  });

  test('a long chain of files needs no stack', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 5000 }, (_, n) => [`s${n}.json`, { items: ref(`s${n + 1}.json`) }]),
    );
    const { document } = await bundleFiles(withSchemas({ A: ref('s0.json') }), files);
    expect(Object.keys(document.components.schemas)).toHaveLength(5000);
  });
});
