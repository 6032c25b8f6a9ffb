import { bundle } from '@oas/resolve';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { createSchemaTable } from '../../src/schemas/index.ts';

const ajv = new Ajv2020({ strict: false });

export const component = (name) => ({ $ref: `#/components/schemas/${name}` });
export const defined = (name) => ({ $ref: `#/$defs/${name}` });

/** Normalises a request body's schema, and checks that all of the result is valid 2020-12. */
export async function normalised(
  raw,
  { version = '3.0.4', schemas = {}, mediaType = 'application/json', ...rest } = {},
) {
  const paths = { '/p': { post: { requestBody: { content: { [mediaType]: { schema: raw } } } } } };
  const data = { openapi: version === '2.0' ? '3.0.4' : version, paths, components: { schemas }, ...rest };
  const bundled = await bundle({ url: 'file:///api.json', data });
  const pointer = `/paths/~1p/post/requestBody/content/${mediaType.replace('/', '~1')}/schema`;
  const table = createSchemaTable(bundled, { sourceVersion: version });
  const schema = table.normalise(bundled.document.paths['/p'].post.requestBody.content[mediaType].schema, pointer);
  const { definitions } = table;
  for (const each of [schema, ...Object.values(definitions)]) expect(ajv.validateSchema(each)).toBe(true);
  return {
    table,
    schema,
    definitions,
    notes: table.diagnostics.map((note) => `${note.support} ${note.pointer.replace(pointer, '')}`.trim()),
    /** The verdict of plain ajv, which knows nothing of OpenAPI. */
    accepts: (value) => ajv.validate({ allOf: [schema], $defs: definitions }, value),
  };
}
