import { type Assertion, assertion } from '../checking/assertion.ts';
import type { Check, SchemaCompiler } from '../checking/check.ts';
import { anyBranch } from '../checking/union.ts';
import { readSchemaList } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';
import type { Schema } from '../schema/types.ts';

/** JSON Schema Core, section 10.2.1.3. */
export const oneOfKeyword: Keyword<'oneOf'> = { name: 'oneOf', construct: 'schema.one-of', read: readSchemaList };

/**
 * Validates `oneOf`. A value that fits several branches is refused in `strict` mode. Under `not` and `if` it always is,
 * or a sound value could be refused.
 */
export const oneOfCheck: Check = {
  keywords: ['oneOf'],
  stage: 'union',
  compile: ({ oneOf = [], discriminator }, compiler, hidden) => [
    anyBranch(oneOf, discriminator, compiler, hidden),
    (compiler.strict || !compiler.direction) && noOverlap(oneOf, compiler),
  ],
};

/** Branches are counted as written: what a direction or numeric text lets pass must not make two of them overlap. */
function noOverlap(schemas: Schema[], { literal }: SchemaCompiler): Assertion {
  const branches = schemas.map((schema) => literal.compile(schema));
  const holds = (value: unknown): boolean => branches.filter((branch) => branch.holds(value)).length <= 1;
  return assertion(holds, 'must fit only one of the "oneOf" alternatives');
}
