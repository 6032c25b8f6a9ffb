import { assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { readSchema } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Core, section 10.2.1.4. */
export const notKeyword: Keyword<'not'> = { name: 'not', construct: 'schema.not', read: readSchema };

/** Validates `not`. */
export const notCheck: Check = {
  keywords: ['not'],
  stage: 'logic',
  compile({ not = false }, { literal }) {
    const banned = literal.compile(not);
    return [assertion((value) => !banned.holds(value), 'must not fit the schema under "not"')];
  },
};
