import { describe, expect, it } from 'vitest';
import { component, defined, normalised } from './tables.ts';

it('keeps recursion as a reference, and defines only what is reached', async () => {
  const schemas = { Node: { properties: { next: component('Node') } }, Unused: {} };
  const { definitions } = await normalised(component('Node'), { schemas });
  expect(definitions).toEqual({ Node: { properties: { next: defined('Node') } } });
});

it('names other places for where they stand, and leaves each component its own name', async () => {
  const schemas = { Pet: { properties: { tags: { items: {} } } }, PetTagsItem: {}, 'a/b c': {}, ['__proto__']: {} };
  const targets = ['Pet/properties/tags/items', 'PetTagsItem', 'a~1b%20c', '__proto__'];
  const { schema, definitions } = await normalised({ anyOf: targets.map(component) }, { schemas });
  const names = ['PetTagsItem2', 'PetTagsItem', 'a_b_c', '__proto__'];
  expect(schema.anyOf).toEqual(names.map(defined));
  expect(Object.keys(definitions)).toEqual(names);
});

it('tells which diagnostics each schema reaches, and reports a place once', async () => {
  const schemas = {
    Bad: { items: { type: 'Int' } },
    Loop: { items: component('Outer') },
    Outer: { properties: { a: component('Loop'), b: component('Bad') } },
    Good: {},
  };
  const { table } = await normalised(true, { schemas });
  const uses = ['Loop', 'Good', 'Bad/items'].map((name) => ({ value: component(name), pointer: `/uses/${name}` }));
  for (const { value, pointer } of uses) table.normalise(value, pointer);
  const [loop, good, bad] = uses;
  expect(table.diagnostics.map(({ pointer }) => pointer)).toEqual(['/components/schemas/Bad/items/type']);
  expect(table.diagnosticsFrom([good])).toEqual([]);
  expect(table.diagnosticsFrom([loop])).toEqual(table.diagnostics);
  expect(table.diagnosticsFrom([loop, bad])).toEqual(table.diagnostics);
});

describe('dynamic references', () => {
  const listOf = (type) => ({
    $id: `urn:${type}`,
    $ref: 'urn:list',
    $defs: { item: { $dynamicAnchor: 'item', type } },
  });

  it('give a generic schema one definition for each binding, and share the rest', async () => {
    const schemas = {
      List: {
        $id: 'urn:list',
        $ref: 'urn:short',
        items: { $dynamicRef: '#item' },
        $defs: { item: { $dynamicAnchor: 'item' } },
      },
      Short: { $id: 'urn:short', maxItems: 2 },
      Numbers: listOf('number'),
      Words: listOf('string'),
    };
    const properties = { n: component('Numbers'), w: component('Words'), any: component('List') };
    const { accepts, definitions } = await normalised({ properties }, { version: '3.1.2', schemas });
    expect(accepts({ n: [1], w: ['a'], any: [null] })).toBe(true);
    expect([accepts({ n: ['a'] }), accepts({ w: [1] })]).toEqual([false, false]);
    expect(
      Object.keys(definitions)
        .filter((name) => /^(List|Short)/.test(name))
        .sort(),
    ).toEqual(['List', 'ListItem', 'ListOfNumbers', 'ListOfWords', 'Short']);
  });

  it('extend a recursive schema at every depth in 2019-09', async () => {
    const head = { $schema: 'https://json-schema.org/draft/2019-09/schema', $recursiveAnchor: true };
    const schemas = {
      Tree: { ...head, $id: 'https://example.com/tree', properties: { child: { $recursiveRef: '#' } } },
      Named: { ...head, $id: 'https://example.com/named', $ref: 'tree', required: ['name'] },
    };
    const { accepts } = await normalised(component('Named'), { version: '3.1.2', schemas });
    expect([accepts({ name: 1, child: { name: 2 } }), accepts({ name: 1, child: {} })]).toEqual([true, false]);
  });
});

describe('discriminators', () => {
  const refs = (mapping) => Object.fromEntries(Object.entries(mapping).map(([tag, name]) => [tag, `#/$defs/${name}`]));

  it('map each named branch that has no mapping', async () => {
    const discriminator = {
      propertyName: 'kind',
      mapping: { dog: 'Dog', eel: 'Eel' },
      defaultMapping: '#/components/schemas/Other',
    };
    const { schema, notes } = await normalised(
      { oneOf: [component('Cat'), component('Dog'), {}], discriminator },
      { version: '3.2.0', schemas: { Cat: {}, Dog: {}, Other: {} } },
    );
    const mapping = refs({ dog: 'Dog', Cat: 'Cat' });
    expect(schema.discriminator).toEqual({ propertyName: 'kind', mapping, defaultMapping: '#/$defs/Other' });
    expect(notes).toEqual(['loosened /discriminator/mapping/eel']);
  });

  it('map all that extend a parent, from the 2.0 form too', async () => {
    const schemas = {
      Pet: { discriminator: 'kind' },
      Cat: { allOf: [component('Pet')] },
      Lion: { allOf: [component('Cat')], 'x-ms-discriminator-value': 'lion' },
    };
    const { definitions } = await normalised(component('Pet'), { version: '2.0', schemas });
    expect(definitions.Pet.discriminator).toEqual({
      propertyName: 'kind',
      mapping: refs({ Cat: 'Cat', lion: 'Lion' }),
    });
    expect(definitions).toHaveProperty('Lion');
  });
});
