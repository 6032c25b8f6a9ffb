import { expect, test } from 'vitest';
import { convert } from '../src/index.ts';
import { swagger } from './documents.ts';

const schemasOf = (definitions, target) => convert(swagger({ definitions }), { target }).document.components.schemas;
const OLD = { $ref: '#/definitions/B' };
const NEW = { $ref: '#/components/schemas/B' };
const ONLY_NULL = { type: 'object', nullable: true, enum: [null] };

test.each([
  [
    { type: 'string', enum: ['a'], 'x-nullable': true },
    { type: 'string', enum: ['a', null], nullable: true },
    { type: ['string', 'null'], enum: ['a', null] },
  ],
  [
    { ...OLD, title: 'T', 'x-nullable': true },
    { title: 'T', anyOf: [NEW, ONLY_NULL] },
    { title: 'T', anyOf: [NEW, { type: 'null' }] },
  ],
  [{ type: 'null' }, ONLY_NULL, { type: 'null' }],
  [{ type: ['string', 'null'] }, { type: 'string', nullable: true }, { type: ['string', 'null'] }],
  [{ type: ['string', 'number'] }, { anyOf: [{ type: 'string' }, { type: 'number' }] }, { type: ['string', 'number'] }],
  [{ type: 'array' }, { type: 'array', items: {} }, { type: 'array' }],
  [{ items: [OLD] }, { items: {}, 'x-prefix-items': [NEW] }, { items: {}, prefixItems: [NEW] }],
  [{ maximum: 5, exclusiveMaximum: true }, { maximum: 5, exclusiveMaximum: true }, { exclusiveMaximum: 5 }],
  [{ minimum: 0, exclusiveMinimum: false }, { minimum: 0, exclusiveMinimum: false }, { minimum: 0 }],
  [
    { ...OLD, maxLength: 1 },
    { ...NEW, maxLength: 1 },
    { ...NEW, 'x-ref-siblings': { maxLength: 1 } },
  ],
  [{ example: OLD }, { example: OLD }, { examples: [OLD] }],
])('%j', (A, in30, in31) => {
  expect(schemasOf({ A, B: {} }, '3.0').A).toEqual(in30);
  expect(schemasOf({ A, B: {} }, '3.1').A).toEqual(in31);
});

test('data is not taken for schemas, nor property names for keywords', () => {
  const data = { default: { type: 'file' }, enum: [OLD], 'x-other': OLD };
  const named = (schema) => Object.fromEntries(['$ref', 'x-nullable', '__proto__'].map((name) => [name, schema]));
  const { A } = schemasOf({ A: { ...data, properties: named(OLD) }, B: {} });
  expect(JSON.stringify(A)).toBe(JSON.stringify({ ...data, properties: named(NEW) }));
});

test('a discriminator keeps its values when definitions are renamed', () => {
  const extending = (name, fields) => ({ allOf: [{ $ref: `#/definitions/${name}` }], ...fields });
  const schemas = schemasOf({
    Pet: { discriminator: 'kind' },
    'Big cat': extending('Pet', { 'x-nullable': true }),
    Lion: extending('Big%20cat', { 'x-ms-discriminator-value': 'leo' }),
    Big_cat: { discriminator: 'size' },
  });
  expect(schemas.Pet.discriminator).toEqual({
    propertyName: 'kind',
    mapping: {
      Pet: '#/components/schemas/Pet',
      'Big cat': '#/components/schemas/Big_cat_2',
      leo: '#/components/schemas/Lion',
    },
  });
  expect(schemas.Big_cat.discriminator).toEqual({ propertyName: 'size' });
});

test('nesting past the limit is refused', () => {
  let A = {};
  for (let depth = 0; depth < 20_000; depth++) A = { items: A };
  expect(() => convert(swagger({ definitions: { A } }))).toThrow('limit of 500 levels');
});
