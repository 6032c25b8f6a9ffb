import type { Assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { readSchema } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Core, section 10.2.2.1. */
export const ifKeyword: Keyword<'if'> = { name: 'if', construct: 'schema.if', since: 7, read: readSchema };

/** JSON Schema Core, section 10.2.2.2. */
export const thenKeyword: Keyword<'then'> = { name: 'then', construct: 'schema.then', since: 7, read: readSchema };

/** JSON Schema Core, section 10.2.2.3. */
export const elseKeyword: Keyword<'else'> = { name: 'else', construct: 'schema.else', since: 7, read: readSchema };

/** Validates `if`, with `then` and `else`. */
export const ifCheck: Check = {
  keywords: ['if'],
  stage: 'logic',
  compile(schema, compiler, hidden) {
    const condition = compiler.condition.compile(schema.if ?? true);
    const met = compiler.compile(schema.then ?? true, hidden);
    const unmet = compiler.compile(schema.else ?? true, hidden);
    const chosen = (value: unknown): Assertion => (condition.holds(value) ? met : unmet);
    return [{ holds: (value) => chosen(value).holds(value), explain: (value) => chosen(value).explain(value) }];
  },
};
