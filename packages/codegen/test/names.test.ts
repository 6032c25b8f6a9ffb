import { testManifest } from '@oas/testkit';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { typeName } from '../src/text/identifiers.ts';
import { echo, generate, json, object, ref, typeErrors } from './support/connector.ts';

const NAMES = {
  pet: 'Pet_2',
  Pet: 'Pet',
  'pet-store.v1': 'PetStoreV1',
  class: 'Class',
  string: 'String',
  Date: 'Date',
  Record: 'Record',
  Array: 'Array',
  Object: 'Object',
  Function: 'Function',
  Promise: 'PromiseSchema',
  Uint8Array: 'Uint8ArraySchema',
  Client: 'ClientSchema',
  Result: 'ResultSchema',
  ApiError: 'ApiErrorSchema',
  oas: 'Oas',
  RunInput: 'RunInput',
  '2fa': '_2fa',
  '***': 'Schema',
  用户: '用户',
  ['__proto__']: 'Proto',
};

test('any name of a schema gives a type of its own', () => {
  const names = Object.keys(NAMES);
  const $defs = Object.fromEntries(names.map((name) => [name, { const: name }]));
  const all = object(Object.fromEntries(names.map((name) => [name, ref(name)])), ...names);
  const code = Object.entries(NAMES).map(
    ([name, type]) => `same<api.${type}, '${name}'>(); same<typeof body['${name}'], '${name}'>();`,
  );
  const manifest = testManifest([{ responses: { 200: json(all) } }], { $defs });
  expect(typeErrors(manifest, `const body = api.unwrap(await client.run());\n${code.join('\n')}`)).toEqual([]);
});

test('any name of a method can be called', () => {
  const names = ['delete', 'new', 'close', 'getPet', 'getpet', 'GetPet', '_2fa', '获取', 'readonly'];
  const actions = names.map((name) => ({ ...echo(name, { const: name }), methodName: name }));
  const code = names.map((name) => `client.${name}({ body: '${name}' });\n!client.${name}({ body: '' });`);
  expect(typeErrors(testManifest(actions), code.join('\n'))).toEqual([]);
});

test('every character gives a name that the compiler takes', () => {
  const refused = Array.from({ length: 0x20000 }, (_, point) => typeName(String.fromCodePoint(point))).filter(
    (name) => !ts.isIdentifierText(name, ts.ScriptTarget.ES2022),
  );
  expect(refused).toEqual([]);
});

test('every type that index.d.ts mentions is its own or reserved', () => {
  const used = new Set(generate(testManifest())['index.d.ts'].match(/\b[A-Z]\w+/g));
  const $defs = Object.fromEntries([...used].map((name) => [name, { const: name }]));
  const code = `
    const result = await api.createClient({ baseUrl: '', credentials: { token: '' } }).run();
    !result.missing;`;
  expect(typeErrors(testManifest([{}], { $defs }), code)).toEqual([]);
});
