import { testManifest } from '@oas/testkit';
import fc from 'fast-check';
import { compile } from 'json-schema-to-typescript';
import { expect, test } from 'vitest';
import { object, typeErrors } from './support/connector.ts';

/** Schemas that json-schema-to-typescript and we should read alike. */
const { schema } = fc.letrec((tie) => {
  const properties = (...names) =>
    fc.dictionary(fc.constantFrom(...names), tie('schema'), { minKeys: 1, noNullPrototype: true });
  const record = (...names) =>
    fc
      .tuple(properties(...names), fc.nat(3))
      .map(([fields, count]) => object(fields, ...Object.keys(fields).slice(0, count)));
  return {
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('string', 'integer', 'number', 'boolean', 'null', ['string', 'null']).map((type) => ({ type })),
      fc
        .uniqueArray(fc.constantFrom('a', "it's", 1, -2.5, true, null), { minLength: 1 })
        .map((values) => ({ enum: values })),
      tie('schema').map((items) => ({ type: 'array', items })),
      tie('schema').map((additionalProperties) => ({ type: 'object', additionalProperties })),
      record('a', 'b-c', 'class'),
      fc.tuple(record('a', 'b'), record('c', 'd')).map((allOf) => ({ allOf })),
      fc.tuple(tie('schema'), tie('schema')).map((oneOf) => ({ oneOf })),
      fc.tuple(tie('schema'), tie('schema')).map((anyOf) => ({ anyOf })),
    ),
  };
});

test('our types and those of json-schema-to-typescript are each assignable to the other', async () => {
  const $defs = Object.fromEntries(fc.sample(schema, { seed: 1, numRuns: 300 }).map((one, at) => [`Case${at}`, one]));
  const names = Object.keys($defs);
  const options = { additionalProperties: false, format: false };
  const reference = await compile(JSON.parse(JSON.stringify(object($defs, ...names))), 'Reference', options);
  const code = `import type { Reference } from './reference.js';
    ${names.map((name) => `same<api.${name}, Reference['${name}']>(); // ${JSON.stringify($defs[name])}`).join('\n')}`;
  expect(typeErrors(testManifest([], { $defs }), code, { 'reference.ts': reference })).toEqual([]);
});
