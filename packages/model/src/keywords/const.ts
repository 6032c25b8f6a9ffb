import type { Check } from '../checking/check.ts';
import { memberOf } from '../checking/equality.ts';
import { readData } from '../reading/readers.ts';
import { exactKeywords, setExactKeywords } from '../schema/exact.ts';
import type { Keyword } from '../schema/keyword.ts';
import { keywordValues, showValues } from '../showing/tool.ts';

/** JSON Schema Validation, section 6.1.3. */
export const constKeyword: Keyword<'const'> = {
  name: 'const',
  construct: 'schema.const',
  since: 6,
  after: ['enum'],
  read: readData,
  settle({ out }) {
    if (out.const !== undefined) setExactKeywords(out, { const: out.const });
  },
  literals: (schema) => ('const' in schema ? [exactKeywords(schema).const] : undefined),
  tool: (value) =>
    keywordValues(value, 'enum').length > 0 ? undefined : showValues(keywordValues(value, 'const').slice(0, 1)),
};

/** Validates `const`. */
export const constCheck: Check = {
  keywords: ['const'],
  stage: 'value',
  compile: (schema) => [memberOf([exactKeywords(schema).const])],
};
