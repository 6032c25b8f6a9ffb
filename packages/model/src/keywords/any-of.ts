import type { Check } from '../checking/check.ts';
import { anyBranch } from '../checking/union.ts';
import { readSchemaList } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Core, section 10.2.1.2. */
export const anyOfKeyword: Keyword<'anyOf'> = { name: 'anyOf', construct: 'schema.any-of', read: readSchemaList };

/** Validates `anyOf`. */
export const anyOfCheck: Check = {
  keywords: ['anyOf'],
  stage: 'union',
  compile: ({ anyOf = [], discriminator }, compiler, hidden) => [anyBranch(anyOf, discriminator, compiler, hidden)],
};
