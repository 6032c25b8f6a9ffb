import { testManifest } from '@oas/testkit';
import { expect, test } from 'vitest';
import { object, ref, string, typeErrors } from './support/connector.ts';

const list = { type: 'array', items: string };

test('keywords that only imply a type refuse no value of another that the schema allows', () => {
  const $defs = {
    List: list,
    Needy: { required: ['a'] },
    Maybe: { type: ['object', 'null'], properties: { a: string } },
    Beside: { additionalProperties: true, anyOf: [string, list] },
    Referred: { ...ref('List'), additionalProperties: true },
    Member: { allOf: [ref('List'), { required: ['a'] }] },
    Named: { allOf: [ref('List'), ref('Needy')] },
    Mixed: { required: ['a'], oneOf: [{ type: 'integer', format: 'int64' }, object({ a: string })] },
    Branches: { type: ['string', 'object'], oneOf: [{ required: ['a'] }, { required: ['b'] }] },
    Extended: { allOf: [ref('Maybe'), { properties: { b: string } }] },
    Listed: { items: string, anyOf: [{ type: 'boolean' }, { type: 'array' }] },
    Apart: { oneOf: [{ enum: ['a'] }, { properties: { a: string } }] },
  };
  const code = `
    same<api.Beside, string | string[]>();
    same<api.Referred, string[]>();
    same<api.Member, string[]>();
    same<api.Named, string[]>();
    same<api.Apart, 'a' | { a?: string }>();
    [1, 2n, { a: '' }] satisfies api.Mixed[];
    !({}) satisfies api.Mixed;
    (['', { a: 1 }, { b: 1 }]) satisfies api.Branches[];
    !({ c: 1 }) satisfies api.Branches;
    ([null, { a: '', b: '' }]) satisfies api.Extended[];
    !({ b: 1 }) satisfies api.Extended;
    ([true, ['']]) satisfies api.Listed[];
    !([1]) satisfies api.Listed;`;
  expect(typeErrors(testManifest([], { $defs }), code)).toEqual([]);
});
