import { readFlag } from '../reading/readers.ts';
import type { Keyword } from '../schema/keyword.ts';

/** JSON Schema Validation, section 9.3. */
export const deprecatedKeyword: Keyword<'deprecated'> = {
  name: 'deprecated',
  construct: 'schema.deprecated',
  annotation: true,
  read: readFlag,
  comment: ({ deprecated }) => ({ deprecated }),
};
