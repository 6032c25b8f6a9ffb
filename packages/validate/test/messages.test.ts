import { describe, expect, it } from 'vitest';
import { check, ref } from './checks.ts';

it('names each missing, unknown and wrong property by its pointer', () => {
  const schema = {
    properties: { name: true, 'a/b': { type: ['integer', 'null'] }, state: { enum: ['open', 'closed', 'all'] } },
    required: ['name'],
    additionalProperties: false,
  };
  expect(check(schema, { nmae: 1, 'a/b': 'x', state: 'Closed' })).toEqual([
    '/name is required',
    '/nmae is not a known property; did you mean "name"?',
    '/a~1b must be an integer or null',
    '/state must be "open", "closed" or "all"; did you mean "closed"?',
  ]);
});

it('bounds the list and each message', () => {
  const lines = check({ items: { enum: Array.from({ length: 500 }, (_, index) => index) } }, Array(100).fill('x'));
  expect(lines).toHaveLength(20);
  expect(lines[0]).toBe('/0 must be 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 or one of 488 more');
});

it.each([
  { type: 'integer' },
  { enum: ['a'] },
  { pattern: '^a' },
  { maxLength: 1 },
  { format: 'uuid' },
  { not: {} },
  { anyOf: [{ maxLength: 1 }, { const: 1 }] },
  { contentMediaType: 'application/json', contentSchema: true },
])('never repeats the value: %j', (schema) => {
  const lines = check(schema, 'hunter2', { strict: true });
  expect(lines).toHaveLength(1);
  expect(lines[0]).not.toContain('hunter2');
});

describe('a union', () => {
  const pet = (kind, field) => ({
    type: 'object',
    properties: { kind: { const: kind }, [field]: { type: 'integer' } },
    required: ['kind', field],
  });
  const definitions = { Cat: pet('cat', 'lives'), Dog: pet('dog', 'tricks'), Named: { required: ['name'] } };
  const pets = { oneOf: [ref('Cat'), ref('Dog')] };

  it('joins the types and values of its branches', () => {
    const schema = { anyOf: [ref('Cat'), ref('Dog'), { enum: [''] }] };
    expect(check(schema, 5, { definitions })).toEqual(['must be an object or ""']);
  });

  it('speaks of the only branch that has the right type', () => {
    expect(check({ anyOf: [{ type: 'null' }, ref('Cat')] }, { kind: 'cat' }, { definitions })).toEqual([
      '/lives is required',
    ]);
  });

  it('finds the branch by a constant property', () => {
    expect(check(pets, { kind: 'dog', lives: 9 }, { definitions })).toEqual(['/tricks is required']);
    expect(check(pets, { kind: 'eel' }, { definitions })).toEqual(['/kind must be "cat" or "dog"']);
  });

  it('says so when it guesses', () => {
    expect(check(pets, { tricks: 'x' }, { definitions })).toEqual([
      '/kind is required (in the closest of 2 alternatives)',
      '/tricks must be an integer (in the closest of 2 alternatives)',
    ]);
  });

  it('lets a discriminator choose the message but not the outcome', () => {
    const mapping = { cat: '#/$defs/Cat' };
    const discriminator = { propertyName: 'kind', mapping, defaultMapping: '#/$defs/Named' };
    const schema = { oneOf: [ref('Named'), ref('Cat')], discriminator };
    expect(check(schema, { kind: 'cat' }, { definitions })).toEqual(['/lives is required']);
    expect(check(schema, { lives: 9 }, { definitions })).toEqual(['/name is required']);
    expect(check(schema, { kind: 'cat', name: 'Tom' }, { definitions })).toEqual([]);
  });
});
