import { expect, test } from 'vitest';
import { conjuncts, hiddenProperties, mapSubschemas, reachableDefinitions, schemasOf } from '../src/index.ts';

const ref = (name) => ({ $ref: `#/$defs/${name}` });

const definitions = {
  Id: { type: 'integer', readOnly: true },
  Pet: {
    properties: { id: ref('Id'), pin: { writeOnly: true }, friend: ref('Pet') },
    discriminator: { propertyName: 'kind', mapping: { cat: '#/$defs/Cat' } },
  },
  Cat: { allOf: [ref('Pet'), ref('Cat')] },
  Unused: { const: ref('Id') },
};

test('references, cycles and discriminators are followed, and data is not', () => {
  expect(Object.keys(reachableDefinitions(definitions, [{ items: ref('Pet') }]))).toEqual(['Id', 'Pet', 'Cat']);
  expect(Object.keys(reachableDefinitions(definitions, [ref('Unused')]))).toEqual(['Unused']);
});

test('an allOf cycle gives each conjunct once', () => {
  expect(conjuncts(definitions, definitions.Cat)).toEqual([definitions.Cat, ref('Pet'), ref('Cat'), definitions.Pet]);
});

test('a view hides properties behind $ref and allOf', () => {
  expect([...hiddenProperties(definitions, ref('Cat'), 'request')]).toEqual(['id']);
  expect([...hiddenProperties(definitions, ref('Cat'), 'response')]).toEqual(['pin']);
});

test('mapSubschemas replaces schemas and leaves data', () => {
  const schema = { items: {}, anyOf: [{}], properties: { items: {} }, default: {} };
  expect(mapSubschemas(schema, () => false)).toEqual({
    items: false,
    anyOf: [false],
    properties: { items: false },
    default: {},
  });
});

test('schemasOf finds parameters, bodies, items, part headers and responses', () => {
  const action = {
    path: '/',
    parameters: [{ schema: ref('A') }, { content: { 'text/plain': { schema: ref('B') } } }],
    body: {
      content: { 'multipart/mixed': { itemSchema: ref('C'), itemEncoding: { headers: { h: { schema: ref('D') } } } } },
    },
    responses: { 200: { content: { 'application/json': { schema: ref('E') } } }, 204: {} },
  };
  expect(schemasOf(action)).toEqual(['A', 'B', 'C', 'D', 'E'].map(ref));
});
