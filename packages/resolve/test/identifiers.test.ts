import { expect, test } from 'vitest';
import { bundleFiles, ref, schemaRef, withOperation, withSchemas } from './files.ts';

test('$id and $anchor resolve with no retrieval', async () => {
  const { document, reads } = await bundleFiles(
    withSchemas({
      A: { anyOf: [ref('https://example.com/box'), ref('#count'), ref('https://example.com/box#lid')] },
      Box: {
        items: ref('#/$defs/n'),
        not: ref('inner'),
        $id: 'https://example.com/box',
        $defs: { n: { $anchor: 'lid' } },
      },
      Inner: { $id: 'https://example.com/inner' },
      Count: { $anchor: 'count' },
    }),
  );
  const { A, Box, Inner } = document.components.schemas;
  expect(A.anyOf).toEqual([schemaRef('Box'), schemaRef('Count'), schemaRef('Box/$defs/n')]);
  expect(Box).toMatchObject({ items: schemaRef('Box/$defs/n'), not: schemaRef('Inner') });
  expect(Inner).toEqual({});
  expect(reads).toEqual([]);
});

test('an anchor belongs to its own resource', async () => {
  const { unresolved } = await bundleFiles(
    withSchemas({ A: ref('#lid'), B: { $id: 'urn:b', not: { $anchor: 'lid' } } }),
  );
  expect([...unresolved.keys()]).toEqual(['#lid']);
});

test('an $id in a file that is read later is found', async () => {
  const root = withSchemas({ A: { anyOf: [ref('urn:tag'), ref('all.json')] } });
  const { document, unresolved } = await bundleFiles(root, { 'all.json': { $defs: { tag: { $id: 'urn:tag' } } } });
  expect(document.components.schemas.A.anyOf[0]).toEqual(schemaRef('all/$defs/tag'));
  expect(unresolved.size).toBe(0);
});

test('a file with a published $id still finds the file beside it', async () => {
  const { document } = await bundleFiles(withSchemas({ A: ref('a.json') }), {
    'a.json': { $id: 'https://example.com/a.json', items: ref('B.json') },
    'B.json': {},
  });
  expect(document.components.schemas).toEqual({ A: { items: schemaRef('B') }, B: {} });
});

test('a pointer from the root still works under an $id, with a note', async () => {
  const { document, diagnostics } = await bundleFiles(withSchemas({ A: { $id: 'a', items: schemaRef('B') }, B: {} }));
  expect(document.components.schemas.A).toEqual({ items: schemaRef('B') });
  expect(diagnostics).toMatchObject([{ support: 'repaired' }]);
});

test('$id means nothing in 3.0', async () => {
  const root = withSchemas({ A: { $id: 'urn:a', items: schemaRef('B') }, B: {} }, '3.0.3');
  expect((await bundleFiles(root)).document).toBe(root);
});

test('$self sets the base and names the document', async () => {
  const parameters = [ref('shared.json#/V'), ref('api.json#/components/parameters/Own')];
  const root = {
    ...withOperation({ parameters }, '3.2.0'),
    $self: 'v2/api.json',
    components: { parameters: { Own: {} } },
  };
  const { document, reads } = await bundleFiles(root, {
    'v2/shared.json': { V: { name: 'v2' } },
    'shared.json': { V: {} },
  });
  expect(document.components.parameters).toEqual({ Own: {}, V: { name: 'v2' } });
  expect(document.paths['/p'].get.parameters[1]).toEqual(ref('#/components/parameters/Own'));
  expect(reads).toEqual(['v2/shared.json']);
});

test('a dynamic reference gets its static target, and its scopes', async () => {
  const { document, scopes } = await bundleFiles(
    withSchemas({
      Numbers: { $id: 'numbers', $ref: 'List.json', $defs: { item: { $dynamicAnchor: 'item', type: 'integer' } } },
    }),
    { 'List.json': { items: { $dynamicRef: '#item' }, $defs: { item: { $dynamicAnchor: 'item' } } } },
  );
  const anchorAt = (pointer) => scopes.resourceAt(pointer).dynamicAnchors.get('item');
  expect(document.components.schemas.List.items).toEqual({ $dynamicRef: '#/components/schemas/List/$defs/item' });
  expect([...scopes.dynamicRefs]).toEqual([['/components/schemas/List/items', 'item']]);
  expect(anchorAt('/components/schemas/Numbers')).toBe('/components/schemas/Numbers/$defs/item');
  expect(anchorAt('/components/schemas/List/items')).toBe('/components/schemas/List/$defs/item');
  expect(anchorAt('/paths')).toBeUndefined();
});

test.each([
  ['a plain anchor', { $dynamicRef: '#a', $defs: { a: { $anchor: 'a' } } }, []],
  ['a pointer', { $dynamicRef: '#/$defs/a', $defs: { a: { $dynamicAnchor: 'a' } } }, []],
  ['no $recursiveAnchor', { items: { $recursiveRef: '#' } }, []],
  ['a $recursiveAnchor', { $recursiveAnchor: true, items: { $recursiveRef: '#' } }, ['']],
])('the anchors looked for by a reference to %s', async (_, schema, names) => {
  const { scopes, unresolved } = await bundleFiles(withSchemas({ A: { $id: 'urn:a', ...schema } }));
  expect([...scopes.dynamicRefs.values()]).toEqual(names);
  expect(unresolved.size).toBe(0);
});

test('older drafts spell identifiers their own way', async () => {
  const { document } = await bundleFiles(withSchemas({ A: ref('a.json') }), {
    'a.json': {
      $schema: 'http://json-schema.org/draft-04/schema#',
      anyOf: [ref('#n'), { id: 'urn:ignored', $ref: '#n' }],
      definitions: { n: { id: '#n' } },
    },
  });
  expect(document.components.schemas.A.anyOf).toMatchObject(Array(2).fill(schemaRef('A/definitions/n')));
});
