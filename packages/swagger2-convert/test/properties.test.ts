import { childPointer, pointerKeys, valueAt } from '@oas/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convert } from '../src/index.ts';
import { deepFreeze, expectValid, swagger, TARGETS } from './documents.ts';

const RUNS = { seed: 20, numRuns: 100 };
const oneOf = fc.constantFrom;
const record = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const someOf = (...values) => fc.shuffledSubarray(values);
const refTo = (...refs) => oneOf(...refs).map(($ref) => ({ $ref }));

const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    refTo('#/definitions/A', '#/definitions/b%20c', '#/parameters/Body/schema'),
    record(
      {},
      {
        type: oneOf('string', 'array', 'object', 'null', ['array', 'integer', 'null']),
        'x-nullable': fc.boolean(),
        discriminator: oneOf('kind'),
        items: fc.oneof(tie('schema'), fc.tuple(tie('schema'))),
        allOf: fc.tuple(tie('schema')),
        properties: record({ kind: tie('schema') }),
      },
    ),
  ),
}));

const DELIMITED = ['csv', 'ssv', 'tsv', 'pipes'];
const inlineType = (formats, depth = 2) =>
  fc.oneof(
    oneOf({ type: 'string' }, { type: 'integer', minimum: 0, exclusiveMinimum: true }),
    ...(depth === 0
      ? []
      : [
          record(
            { type: oneOf('array'), items: inlineType(DELIMITED, depth - 1) },
            { collectionFormat: oneOf(...formats) },
          ),
        ]),
  );
const parameter = (place, formats) =>
  inlineType(formats).map((type) => ({ name: 'v', in: place, required: true, ...type }));

const body = record({ name: oneOf('b'), in: oneOf('body'), schema });
const field = fc.oneof(
  parameter('formData', [...DELIMITED, 'multi']),
  oneOf({ name: 'f', in: 'formData', type: 'file' }),
);
const mediaTypes = someOf('application/json', 'multipart/form-data', 'application/x-www-form-urlencoded');
const inheritable = { consumes: mediaTypes, produces: mediaTypes, schemes: someOf('http', 'https') };
const response = record(
  { description: oneOf('Done') },
  { schema, headers: record({ H: inlineType(DELIMITED) }), examples: oneOf({ 'text/plain': 'a' }) },
);
const operation = record(
  {
    parameters: fc.tuple(
      parameter('path', DELIMITED),
      parameter('header', DELIMITED),
      fc.oneof(parameter('query', [...DELIMITED, 'multi']), refTo('#/parameters/Query')),
      fc.oneof(body, field, refTo('#/parameters/Body', '#/parameters/Field')),
    ),
    responses: fc.dictionary(oneOf('200', 'default', '999'), fc.oneof(response, refTo('#/responses/R')), {
      minKeys: 1,
    }),
  },
  inheritable,
);
const validDocument = record(
  {
    paths: record({ '/p/{v}': record({ post: operation }) }),
    definitions: record({
      A: schema.map((inner) => ({ properties: { inner } })),
      'b c': oneOf({ allOf: [{ $ref: '#/definitions/A' }] }),
    }),
    parameters: record({
      Body: oneOf({ name: 'b', in: 'body', schema: {} }),
      Field: field,
      Query: parameter('query', DELIMITED),
    }),
    responses: record({ R: response }),
  },
  { ...inheritable, host: oneOf('a.test'), basePath: oneOf('/', '/v1') },
).map(swagger);

function pointersIn(value, pointer = '') {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return [pointer, ...entries.flatMap(([key, child]) => pointersIn(child, childPointer(pointer, key)))];
}

test.each(TARGETS)('valid 2.0 gives valid %s, and the input is untouched', async (target) => {
  const property = fc.asyncProperty(validDocument, async (source) => {
    await expectValid(source);
    await expectValid(convert(deepFreeze(source), { target }).document);
  });
  await fc.assert(property, RUNS);
});

test('every place of the result maps to a place of the input', () => {
  const property = fc.property(validDocument, (source) => {
    const { document, sourcePointer, notes } = convert(source);
    const pointers = [...pointersIn(document).map(sourcePointer), ...notes.map(({ pointer }) => pointer)];
    expect(pointers.filter((pointer) => valueAt(source, pointerKeys(pointer)) === undefined)).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('a wrong value anywhere is never thrown at the caller', () => {
  const wrong = oneOf(null, 0, true, '', '%', [], [null], {}, { $ref: '#' }, { $ref: 7 }, { $ref: '#/paths' });
  const property = fc.property(validDocument, fc.nat(), wrong, oneOf(...TARGETS), (valid, place, value, target) => {
    const source = JSON.parse(JSON.stringify(valid));
    const pointers = pointersIn(source).filter((pointer) => pointer !== '' && pointer !== '/swagger');
    const keys = pointerKeys(pointers[place % pointers.length]);
    valueAt(source, keys.slice(0, -1))[keys.at(-1)] = value;
    expect(convert(deepFreeze(source), { target }).document.openapi).toContain(target);
  });
  fc.assert(property, { ...RUNS, numRuns: 1000 });
});
