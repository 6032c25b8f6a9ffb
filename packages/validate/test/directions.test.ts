import { expect, it } from 'vitest';
import { check, ref } from './checks.ts';

const definitions = {
  Id: { type: 'integer', readOnly: true },
  Fields: { properties: { id: ref('Id'), secret: { writeOnly: true } } },
  Demands: { required: ['id', 'secret'] },
  Account: { allOf: [ref('Fields'), ref('Demands')] },
};

it('requires a property only in the direction that it travels, wherever it is declared', () => {
  const list = { items: ref('Account') };
  expect(check(list, [{}], { definitions })).toEqual(['/0/secret is required']);
  expect(check(list, [{}], { definitions, direction: 'response' })).toEqual(['/0/id is required']);
});

it('keeps a shared parent whole for a schema that hides nothing', () => {
  const schema = { properties: { a: ref('Account'), b: ref('Demands') } };
  expect(check(schema, { a: { secret: 1 }, b: { secret: 1 } }, { definitions })).toEqual(['/b/id is required']);
});

it('still checks a readOnly value that is given', () => {
  expect(check(ref('Account'), { id: 'x', secret: 1 }, { definitions })).toEqual(['/id must be an integer']);
});

it('does not require it in the branches of a union, nor count them as overlapping', () => {
  const schema = { ...ref('Fields'), oneOf: [{ required: ['id', 'a'] }, { required: ['a', 'b'] }] };
  expect(check(schema, { a: 1 }, { definitions, strict: true })).toEqual([]);
  expect(check(schema, { a: 1, b: 1 }, { definitions, strict: true })).toEqual([]);
});

it('reads required as written under not', () => {
  const schema = { not: { ...ref('Fields'), required: ['id'] } };
  expect(check(schema, {}, { definitions })).toEqual([]);
  expect(check(schema, { id: 1 }, { definitions })).toHaveLength(1);
});
