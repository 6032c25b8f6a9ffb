import { describe, expect, test } from 'vitest';
import { convert } from '../src/index.ts';
import { convertedOperation, responses, swagger, withOperation } from './documents.ts';

const URL_ENCODED = 'application/x-www-form-urlencoded';
const MULTIPART = 'multipart/form-data';
const string = { type: 'string' };
const array = (collectionFormat, items = string) => ({ type: 'array', items, collectionFormat });
const formats = (...list) => ({ 'x-collection-formats': list });

const FORM_STYLES = [
  [undefined, { style: 'form', explode: false }],
  ['csv', { style: 'form', explode: false }],
  ['ssv', { style: 'spaceDelimited', explode: false }],
  ['pipes', { style: 'pipeDelimited', explode: false }],
  ['multi', { style: 'form', explode: true }],
];

describe('collectionFormat', () => {
  const parameterOf = (fields) => convertedOperation({ parameters: [{ name: 'v', ...fields }] }).parameters[0];
  const mediaOf = (type, fields, target) =>
    convertedOperation({ consumes: [type], parameters: [{ name: 'v', in: 'formData', ...fields }] }, {}, target)
      .requestBody.content[type];
  const schema = { type: 'array', items: string };
  const form = { type: 'object', properties: { v: schema } };

  test.each(FORM_STYLES)('%s in a query and a URL-encoded form', (format, style) => {
    expect(parameterOf({ in: 'query', ...array(format) })).toEqual({ name: 'v', in: 'query', schema, ...style });
    expect(mediaOf(URL_ENCODED, array(format))).toEqual({ schema: form, encoding: { v: style } });
  });

  test('tsv has no style', () => {
    expect(parameterOf({ in: 'query', ...array('tsv') })).toMatchObject({ explode: false, ...formats('tsv') });
    expect(mediaOf(URL_ENCODED, array('tsv'))['x-collection-formats']).toEqual({ v: ['tsv'] });
  });

  test.each(['path', 'header'])('in a %s only csv has a style', (place) => {
    const base = { name: 'v', in: place, style: 'simple', schema };
    expect(parameterOf({ in: place, ...array('csv') })).toEqual(base);
    for (const format of ['ssv', 'tsv', 'pipes']) {
      expect(parameterOf({ in: place, ...array(format) })).toEqual({ ...base, ...formats(format) });
    }
  });

  test('in multipart, only multi and files are the default of one part an item', () => {
    expect(mediaOf(MULTIPART, array('multi'))).toEqual({ schema: form });
    expect(Object.keys(mediaOf(MULTIPART, array(undefined, { type: 'file' })))).toEqual(['schema']);
    expect(mediaOf(MULTIPART, array())).toEqual({ schema: form, 'x-collection-formats': { v: ['csv'] } });
    expect(mediaOf(MULTIPART, array(), '3.1').encoding).toEqual({ v: { style: 'form', explode: false } });
  });

  test('each level of a nested array has its own', () => {
    const parameter = parameterOf({ in: 'query', ...array('multi', array('pipes', array())) });
    expect(parameter).toMatchObject({ explode: true, ...formats('multi', 'pipes', 'csv') });
    expect(parameter.schema).toEqual({ type: 'array', items: { type: 'array', items: schema } });
  });

  test('multi in a header is repaired', () => {
    const { notes } = convert(withOperation({ parameters: [{ name: 'v', in: 'header', ...array('multi') }] }));
    expect(notes).toMatchObject([{ support: 'repaired', pointer: '/paths/~1p/post/parameters/0/collectionFormat' }]);
  });
});

test('constraints move into the schema, and the rest stays', () => {
  const schema = { type: 'integer', format: 'int32', default: 0, minimum: 0, exclusiveMinimum: true, multipleOf: 2 };
  const rest = { name: 'n', in: 'query', description: 'How many', required: false, allowEmptyValue: true, 'x-a': 1 };
  expect(convertedOperation({ parameters: [{ ...rest, ...schema }] }).parameters).toEqual([{ ...rest, schema }]);
});

describe('body parameters', () => {
  const body = { name: 'pet', in: 'body', required: true, schema: string };

  test.each([
    [undefined, undefined, ['application/json']],
    [['text/plain', 'text/csv'], undefined, ['text/plain', 'text/csv']],
    [['text/plain'], ['application/xml'], ['application/xml']],
    [['text/plain'], [], ['application/json']],
  ])('consumes %j, overridden by %j', (shared, consumes, types) => {
    expect(convertedOperation({ consumes, parameters: [body] }, { consumes: shared }).requestBody).toEqual({
      required: true,
      'x-body-name': 'pet',
      content: Object.fromEntries(types.map((type) => [type, { schema: string }])),
    });
  });

  test('a shared one stays a reference unless the operation consumes something else', () => {
    const root = { consumes: ['text/plain'], parameters: { Pet: body } };
    const parameters = [{ $ref: '#/parameters/Pet' }];
    expect(convertedOperation({ parameters }, root).requestBody).toEqual({ $ref: '#/components/requestBodies/Pet' });
    const { content } = convertedOperation({ parameters, consumes: ['text/csv'] }, root).requestBody;
    expect(content).toEqual({ 'text/csv': { schema: string } });
  });

  test('that of a path goes to each operation that has none', () => {
    const item = {
      parameters: [body],
      put: { responses },
      post: { responses, parameters: [{ ...body, name: 'own' }] },
    };
    const converted = convert(swagger({ paths: { '/p': item } })).document.paths['/p'];
    expect(converted).not.toHaveProperty('parameters');
    expect([converted.put, converted.post].map(({ requestBody }) => requestBody['x-body-name'])).toEqual([
      'pet',
      'own',
    ]);
  });

  test('beside formData, both are offered', () => {
    const parameters = [body, { name: 'a', in: 'formData', ...string }];
    const { content } = convertedOperation({ parameters }).requestBody;
    expect(Object.keys(content)).toEqual(['application/json', URL_ENCODED]);
  });
});

describe('formData parameters', () => {
  const field = (name, fields) => ({ name, in: 'formData', ...string, ...fields });

  test('those of the path, shared ones and overrides make one object', () => {
    const post = { responses, parameters: [field('a', { type: 'integer' }), field('__proto__')] };
    const item = { parameters: [field('a', { required: true }), { $ref: '#/parameters/B' }], post };
    const parameters = { B: field('b', { required: true, description: 'Bee', allowEmptyValue: true }) };
    const { requestBody } = convert(swagger({ parameters, paths: { '/p': item } })).document.paths['/p'].post;
    const { schema } = requestBody.content[URL_ENCODED];
    expect([requestBody.required, schema.required]).toEqual([true, ['b']]);
    expect(Object.entries(schema.properties)).toEqual([
      ['a', { type: 'integer' }],
      ['b', { ...string, description: 'Bee', 'x-allow-empty-value': true }],
      ['__proto__', string],
    ]);
  });

  test.each([
    [undefined, [MULTIPART]],
    [['application/json'], [MULTIPART]],
    [
      [URL_ENCODED, MULTIPART],
      [MULTIPART, URL_ENCODED],
    ],
  ])('a file under consumes %j', (consumes, types) => {
    const { content } = convertedOperation({ consumes, parameters: [field('f', { type: 'file' })] }).requestBody;
    expect(Object.keys(content)).toEqual(types);
    expect(content[MULTIPART].schema.properties.f).toEqual({ type: 'string', format: 'binary' });
  });
});
