import { assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { isMultiple, isNumeric } from '../checking/decimal.ts';
import { toNumber } from '../reading/scalars.ts';
import { exactKeywords, setExactKeywords } from '../schema/exact.ts';
import type { Keyword } from '../schema/keyword.ts';
import { showAsHint } from '../showing/tool.ts';

/** JSON Schema Validation, section 6.2.1. */
export const multipleOfKeyword: Keyword = {
  name: 'multipleOf',
  construct: 'schema.multiple-of',
  after: ['exclusiveMaximum'],
  read(value, { out }) {
    const read = toNumber(value);
    if (read === undefined || read <= 0) return false;
    setExactKeywords(out, { multipleOf: read });
    return true;
  },
  tool: (value) => showAsHint(value, 'multipleOf', 'A multiple of'),
};

/** Validates `multipleOf`. */
export const multipleOfCheck: Check = {
  keywords: ['multipleOf'],
  stage: 'limit',
  compile(schema) {
    const { multipleOf = 1 } = exactKeywords(schema);
    const holds = (value: unknown): boolean => !isNumeric(value) || isMultiple(value, multipleOf);
    return [assertion(holds, `must be a multiple of ${multipleOf}`)];
  },
};
